package dev.fuseline.benchmarks.wide;

import dev.fuseline.OnClose;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.State;
import dev.fuseline.Subtask;
import dev.fuseline.benchmarks.engines.Cursor;
import dev.fuseline.benchmarks.engines.FlinkJob;
import dev.fuseline.benchmarks.engines.Measured;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.benchmarks.wide.Orders.Order;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.flink.streaming.api.datastream.DataStream;

/** One source read by ten sinks. */
@Pipeline
class FanOut extends Measured {
    private static final int SINKS = 10;

    FanOut(long records) {
        super(records);
    }

    @Source
    boolean orders(Consumer<Order> out, @State Cursor cursor, Subtask subtask) {
        return cursor.poll(records, Orders::at, subtask, out);
    }

    @Sink(from = "orders")
    void fold(Order order) {
        results.add(order.cents(), 0);
    }

    @Sink(from = "orders")
    void fold1(Order order) {
        results.add(order.cents(), 1);
    }

    @Sink(from = "orders")
    void fold2(Order order) {
        results.add(order.cents(), 2);
    }

    @Sink(from = "orders")
    void fold3(Order order) {
        results.add(order.cents(), 3);
    }

    @Sink(from = "orders")
    void fold4(Order order) {
        results.add(order.cents(), 4);
    }

    @Sink(from = "orders")
    void fold5(Order order) {
        results.add(order.cents(), 5);
    }

    @Sink(from = "orders")
    void fold6(Order order) {
        results.add(order.cents(), 6);
    }

    @Sink(from = "orders")
    void fold7(Order order) {
        results.add(order.cents(), 7);
    }

    @Sink(from = "orders")
    void fold8(Order order) {
        results.add(order.cents(), 8);
    }

    @Sink(from = "orders")
    void fold9(Order order) {
        results.add(order.cents(), 9);
    }

    @OnClose({"fold1", "fold2", "fold3", "fold4", "fold5", "fold6", "fold7", "fold8", "fold9"})
    void reportTheOthers() {
        report();
    }

    static void onFlink(Trial trial) throws Exception {
        FlinkJob job = new FlinkJob(trial);
        DataStream<Order> orders = Orders.onFlink(job);
        for (int sink : IntStream.range(0, SINKS).toArray()) {
            job.fold(orders, (sum, order) -> sum.add(order.cents(), sink));
        }
        job.run();
    }
}
