package dev.fuseline.benchmarks.wide;

import dev.fuseline.Join;
import dev.fuseline.Pipeline;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.benchmarks.engines.FlinkJob;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.benchmarks.wide.Orders.Order;
import dev.fuseline.benchmarks.wide.Orders.Shipment;
import java.time.Duration;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;

/** Each order with its shipments of the same second. */
@Pipeline
class WindowJoin extends JoinCase {
    WindowJoin(long records) {
        super(records);
    }

    @Transform
    @Window(size = "1s")
    Result results(
            @Join(from = "orders", key = "id") Order order,
            @Join(from = "shipments", key = "order") Shipment shipment) {
        return new Result(order.id(), order.cents(), shipment.parcel());
    }

    static void onFlink(Trial trial) throws Exception {
        FlinkJob job = new FlinkJob(trial);
        job.run(
                ordersOnFlink(job, trial)
                        .join(shipmentsOnFlink(job, trial))
                        .where(order -> order.f0, Types.LONG)
                        .equalTo(shipment -> shipment.f0, Types.LONG)
                        .window(TumblingEventTimeWindows.of(Duration.ofSeconds(1)))
                        .apply(
                                (order, shipment) -> new Result(order.f0, order.f1, shipment.f1),
                                TypeInformation.of(Result.class)),
                Result::fold);
    }
}
