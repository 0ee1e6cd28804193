package dev.fuseline.benchmarks.wide;

import dev.fuseline.Pipeline;
import dev.fuseline.Transform;
import dev.fuseline.benchmarks.engines.FlinkJob;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.benchmarks.wide.Orders.Order;
import java.util.stream.IntStream;
import org.apache.flink.streaming.api.datastream.DataStream;

/** A chain of 30 operators: a source, 28 maps and a sink. */
@Pipeline
class LongChain extends OrderCase {
    private static final int ADJUSTMENTS = 27;

    LongChain(long records) {
        super(records);
    }

    private static Order adjust(Order order, int step) {
        return new Order(
                order.id(), order.customer(), order.product(), (order.cents() + step) ^ order.product(), order.time());
    }

    private static Result result(Order order) {
        return new Result(order.id(), order.customer(), order.cents());
    }

    @Transform(from = "orders")
    Order step1(Order order) {
        return adjust(order, 1);
    }

    @Transform
    Order step2(Order order) {
        return adjust(order, 2);
    }

    @Transform
    Order step3(Order order) {
        return adjust(order, 3);
    }

    @Transform
    Order step4(Order order) {
        return adjust(order, 4);
    }

    @Transform
    Order step5(Order order) {
        return adjust(order, 5);
    }

    @Transform
    Order step6(Order order) {
        return adjust(order, 6);
    }

    @Transform
    Order step7(Order order) {
        return adjust(order, 7);
    }

    @Transform
    Order step8(Order order) {
        return adjust(order, 8);
    }

    @Transform
    Order step9(Order order) {
        return adjust(order, 9);
    }

    @Transform
    Order step10(Order order) {
        return adjust(order, 10);
    }

    @Transform
    Order step11(Order order) {
        return adjust(order, 11);
    }

    @Transform
    Order step12(Order order) {
        return adjust(order, 12);
    }

    @Transform
    Order step13(Order order) {
        return adjust(order, 13);
    }

    @Transform
    Order step14(Order order) {
        return adjust(order, 14);
    }

    @Transform
    Order step15(Order order) {
        return adjust(order, 15);
    }

    @Transform
    Order step16(Order order) {
        return adjust(order, 16);
    }

    @Transform
    Order step17(Order order) {
        return adjust(order, 17);
    }

    @Transform
    Order step18(Order order) {
        return adjust(order, 18);
    }

    @Transform
    Order step19(Order order) {
        return adjust(order, 19);
    }

    @Transform
    Order step20(Order order) {
        return adjust(order, 20);
    }

    @Transform
    Order step21(Order order) {
        return adjust(order, 21);
    }

    @Transform
    Order step22(Order order) {
        return adjust(order, 22);
    }

    @Transform
    Order step23(Order order) {
        return adjust(order, 23);
    }

    @Transform
    Order step24(Order order) {
        return adjust(order, 24);
    }

    @Transform
    Order step25(Order order) {
        return adjust(order, 25);
    }

    @Transform
    Order step26(Order order) {
        return adjust(order, 26);
    }

    @Transform
    Order step27(Order order) {
        return adjust(order, 27);
    }

    @Transform
    Result results(Order order) {
        return result(order);
    }

    static void onFlink(Trial trial) throws Exception {
        FlinkJob job = new FlinkJob(trial);
        DataStream<Order> orders = Orders.onFlink(job);
        for (int step : IntStream.rangeClosed(1, ADJUSTMENTS).toArray()) {
            orders = orders.map(order -> adjust(order, step), orders.getType());
        }
        job.run(orders.map(LongChain::result), Result::fold);
    }
}
