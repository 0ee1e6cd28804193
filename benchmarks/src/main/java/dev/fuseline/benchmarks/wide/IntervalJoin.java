package dev.fuseline.benchmarks.wide;

import dev.fuseline.Join;
import dev.fuseline.Pipeline;
import dev.fuseline.Transform;
import dev.fuseline.Within;
import dev.fuseline.benchmarks.engines.FlinkJob;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.benchmarks.wide.Orders.Order;
import dev.fuseline.benchmarks.wide.Orders.Shipment;
import java.time.Duration;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.functions.co.ProcessJoinFunction;
import org.apache.flink.util.Collector;

/** Each order with its shipments of the next 150 ms. */
@Pipeline
class IntervalJoin extends JoinCase {
    IntervalJoin(long records) {
        super(records);
    }

    @Transform
    @Within(lower = "0s", upper = "150ms")
    Result results(
            @Join(from = "orders", key = "id") Order order,
            @Join(from = "shipments", key = "order") Shipment shipment) {
        return new Result(order.id(), order.cents(), shipment.parcel());
    }

    static void onFlink(Trial trial) throws Exception {
        FlinkJob job = new FlinkJob(trial);
        job.run(
                ordersOnFlink(job, trial)
                        .intervalJoin(shipmentsOnFlink(job, trial))
                        .between(Duration.ZERO, Duration.ofMillis(150))
                        .process(new Pairing()),
                Result::fold);
    }

    private static final class Pairing extends ProcessJoinFunction<Tuple2<Long, Long>, Tuple2<Long, Long>, Result> {
        private static final long serialVersionUID = 1;

        @Override
        public void processElement(
                Tuple2<Long, Long> order, Tuple2<Long, Long> shipment, Context context, Collector<Result> out) {
            out.collect(new Result(order.f0, order.f1, shipment.f1));
        }
    }
}
