package dev.fuseline.benchmarks.wide;

import dev.fuseline.CountDistinct;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Pipeline;
import dev.fuseline.TimeWindow;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.benchmarks.engines.FlinkAggregate;
import dev.fuseline.benchmarks.engines.FlinkCounts;
import dev.fuseline.benchmarks.engines.FlinkJob;
import dev.fuseline.benchmarks.harness.Trial;
import java.util.HashSet;
import java.util.Set;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;

/** The exact number of each product's customers in tumbling windows. Nearly every order brings a new one. */
@Pipeline
class DistinctCustomers extends TimedOrderCase {
    DistinctCustomers(long records) {
        super(records);
    }

    @Transform(from = "orders")
    @KeyBy("product")
    @Window(size = WINDOW_MILLIS + "ms")
    Result results(@Key int product, TimeWindow window, @CountDistinct("customer") long customers) {
        return new Result(product, window.start(), customers);
    }

    static void onFlink(Trial trial) throws Exception {
        FlinkJob job = new FlinkJob(trial);
        var orders = Orders.timedOnFlink(job)
                .map(order -> Tuple2.of((long) order.product(), order.customer()), FlinkCounts.PAIR)
                .keyBy(order -> order.f0, Types.LONG);
        FlinkAggregate<Tuple2<Long, Long>, Set<Long>> customers =
                new FlinkAggregate<>(Types.SET(Types.LONG), HashSet::new, (seen, order) -> seen.add(order.f1));
        job.run(
                customers.tumbling(orders, WINDOW_MILLIS),
                (sum, window) -> sum.add(window.f0, window.f1, window.f2.size()));
    }
}
