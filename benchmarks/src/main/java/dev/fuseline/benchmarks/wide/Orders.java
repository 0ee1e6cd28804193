package dev.fuseline.benchmarks.wide;

import dev.fuseline.benchmarks.engines.FlinkJob;
import dev.fuseline.benchmarks.harness.Generator;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.streaming.api.datastream.DataStream;

/** Orders by 100,000 customers for 1,000 products, at 100,000 a second of event time, and their shipments. */
public final class Orders {
    static final int CUSTOMERS = 100_000;

    private static final int PRODUCTS = 1000;
    private static final int ORDERS_PER_MILLI = 100;
    private static final int LONGEST_WAIT_IN_ORDERS = 20_000;

    public record Order(long id, long customer, int product, long cents, long time) {}

    public record Shipment(long order, long parcel, long time) {}

    private Orders() {}

    static Order at(long index) {
        long random = Generator.random(index);
        return new Order(
                index,
                Generator.below(random, CUSTOMERS),
                Generator.below(random >>> 31, PRODUCTS),
                100 + (random & 0x3FFF),
                index / ORDERS_PER_MILLI);
    }

    /** Ships one of the orders of the last 200 ms. An order may get no parcel, or several. */
    static Shipment shipmentAt(long index) {
        long order = Math.abs(index - Generator.below(Generator.random(~index), LONGEST_WAIT_IN_ORDERS));
        return new Shipment(order, index, index / ORDERS_PER_MILLI);
    }

    static DataStream<Order> onFlink(FlinkJob job) {
        return job.read(Orders::at, TypeInformation.of(Order.class));
    }

    static DataStream<Order> timedOnFlink(FlinkJob job) {
        return job.read(Orders::at, Order::time, TypeInformation.of(Order.class));
    }
}
