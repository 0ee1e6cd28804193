package dev.fuseline.benchmarks.wide;

import dev.fuseline.KeyBy;
import dev.fuseline.Pipeline;
import dev.fuseline.Top;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.benchmarks.engines.FlinkAggregate;
import dev.fuseline.benchmarks.engines.FlinkCounts;
import dev.fuseline.benchmarks.engines.FlinkJob;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.benchmarks.wide.Orders.Order;
import java.util.List;
import java.util.function.Consumer;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple3;

/** The five largest orders of each product in tumbling windows. */
@Pipeline
class TopOrders extends TimedOrderCase {
    TopOrders(long records) {
        super(records);
    }

    @Transform(from = "orders")
    @KeyBy("product")
    @Window(size = WINDOW_MILLIS + "ms")
    void results(@Top(by = "cents", n = 5) List<Order> largest, Consumer<Result> out) {
        for (Order order : largest) {
            out.accept(new Result(order.product(), order.id(), order.cents()));
        }
    }

    static void onFlink(Trial trial) throws Exception {
        FlinkJob job = new FlinkJob(trial);
        var orders = Orders.timedOnFlink(job)
                .map(order -> Tuple3.of((long) order.product(), order.id(), order.cents()), FlinkCounts.TRIPLE)
                .keyBy(order -> order.f0, Types.LONG);
        var largest = FlinkAggregate.top(
                FlinkCounts.TRIPLE,
                5,
                (one, other) -> one.f2.equals(other.f2) ? one.f1.compareTo(other.f1) : other.f2.compareTo(one.f2));
        job.run(
                largest.tumbling(orders, WINDOW_MILLIS),
                (sum, window) -> window.f2.forEach(order -> FlinkCounts.fold(sum, order)));
    }
}
