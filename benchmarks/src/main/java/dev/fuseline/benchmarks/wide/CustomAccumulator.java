package dev.fuseline.benchmarks.wide;

import dev.fuseline.Accumulator;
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
import dev.fuseline.benchmarks.wide.Orders.Order;
import java.util.Arrays;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;

/** A histogram of each product's prices in tumbling windows, by an accumulator of the user's. */
@Pipeline
class CustomAccumulator extends TimedOrderCase {
    public static final class Histogram implements Accumulator<Order, Histogram> {
        public long[] counts = new long[17];

        @Override
        public void add(Order order) {
            addPrice(order.cents());
        }

        void addPrice(long cents) {
            counts[(int) (cents >> 10)]++;
        }

        @Override
        public void merge(Histogram other) {
            Arrays.setAll(counts, bucket -> counts[bucket] + other.counts[bucket]);
        }
    }

    CustomAccumulator(long records) {
        super(records);
    }

    @Transform(from = "orders")
    @KeyBy("product")
    @Window(size = WINDOW_MILLIS + "ms")
    Result results(@Key int product, TimeWindow window, Histogram prices) {
        return new Result(product, window.start(), Arrays.hashCode(prices.counts));
    }

    static void onFlink(Trial trial) throws Exception {
        FlinkJob job = new FlinkJob(trial);
        var orders = Orders.timedOnFlink(job)
                .map(order -> Tuple2.of((long) order.product(), order.cents()), FlinkCounts.PAIR)
                .keyBy(order -> order.f0, Types.LONG);
        FlinkAggregate<Tuple2<Long, Long>, Histogram> prices = new FlinkAggregate<>(
                TypeInformation.of(Histogram.class),
                Histogram::new,
                (histogram, order) -> histogram.addPrice(order.f1));
        job.run(
                prices.tumbling(orders, WINDOW_MILLIS),
                (sum, window) -> sum.add(window.f0, window.f1, Arrays.hashCode(window.f2.counts)));
    }
}
