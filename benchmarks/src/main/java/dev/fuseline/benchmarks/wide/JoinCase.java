package dev.fuseline.benchmarks.wide;

import dev.fuseline.EventTime;
import dev.fuseline.Source;
import dev.fuseline.State;
import dev.fuseline.Subtask;
import dev.fuseline.benchmarks.engines.Cursor;
import dev.fuseline.benchmarks.engines.FlinkCounts;
import dev.fuseline.benchmarks.engines.FlinkJob;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.benchmarks.wide.Orders.Order;
import dev.fuseline.benchmarks.wide.Orders.Shipment;
import java.util.function.Consumer;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.datastream.KeyedStream;

/** A job that joins orders with their shipments. Each of the two sources gives half the records. */
abstract class JoinCase extends TimedOrderCase {
    JoinCase(long recordsOfBoth) {
        super(recordsOfBoth / 2);
    }

    @Source
    @EventTime(value = "time", maxDelay = "0s", late = EventTime.Late.FAIL)
    boolean shipments(Consumer<Shipment> out, @State Cursor cursor, Subtask subtask) {
        return cursor.poll(records, Orders::shipmentAt, subtask, out);
    }

    /** Returns (order, cents), keyed by order. */
    static KeyedStream<Tuple2<Long, Long>, Long> ordersOnFlink(FlinkJob job, Trial trial) {
        return job.read(trial.records() / 2, Orders::at, Order::time, TypeInformation.of(Order.class))
                .map(order -> Tuple2.of(order.id(), order.cents()), FlinkCounts.PAIR)
                .keyBy(order -> order.f0, Types.LONG);
    }

    /** Returns (order, parcel), keyed by order. */
    static KeyedStream<Tuple2<Long, Long>, Long> shipmentsOnFlink(FlinkJob job, Trial trial) {
        return job.read(trial.records() / 2, Orders::shipmentAt, Shipment::time, TypeInformation.of(Shipment.class))
                .map(shipment -> Tuple2.of(shipment.order(), shipment.parcel()), FlinkCounts.PAIR)
                .keyBy(shipment -> shipment.f0, Types.LONG);
    }
}
