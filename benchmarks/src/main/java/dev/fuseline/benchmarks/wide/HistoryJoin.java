package dev.fuseline.benchmarks.wide;

import dev.fuseline.Join;
import dev.fuseline.Pipeline;
import dev.fuseline.Transform;
import dev.fuseline.benchmarks.engines.FlinkJob;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.benchmarks.wide.Orders.Order;
import dev.fuseline.benchmarks.wide.Orders.Shipment;
import java.io.IOException;
import java.util.Arrays;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.functions.co.KeyedCoProcessFunction;
import org.apache.flink.util.Collector;

/** Each order with all its shipments, whenever they come. */
@Pipeline
class HistoryJoin extends JoinCase {
    HistoryJoin(long records) {
        super(records);
    }

    @Transform
    Result results(
            @Join(from = "orders", key = "id") Order order,
            @Join(from = "shipments", key = "order") Shipment shipment) {
        return new Result(order.id(), order.cents(), shipment.parcel());
    }

    static void onFlink(Trial trial) throws Exception {
        FlinkJob job = new FlinkJob(trial);
        job.run(ordersOnFlink(job, trial).connect(shipmentsOnFlink(job, trial)).process(new Joining()), Result::fold);
    }

    /** DataStream has no such join. A key's state is one list: its orders' cents, and its parcels as negative numbers. */
    private static final class Joining
            extends KeyedCoProcessFunction<Long, Tuple2<Long, Long>, Tuple2<Long, Long>, Result> {
        private static final long serialVersionUID = 1;

        @SuppressWarnings("NullAway.Init")
        private transient ValueState<long[]> history;

        @Override
        public void open(OpenContext context) {
            history = getRuntimeContext().getState(new ValueStateDescriptor<>("history", long[].class));
        }

        @Override
        public void processElement1(Tuple2<Long, Long> order, Context context, Collector<Result> out)
                throws IOException {
            for (long other : append(order.f1)) {
                if (other < 0) {
                    out.collect(new Result(order.f0, order.f1, ~other));
                }
            }
        }

        @Override
        public void processElement2(Tuple2<Long, Long> shipment, Context context, Collector<Result> out)
                throws IOException {
            for (long other : append(~shipment.f1)) {
                if (other >= 0) {
                    out.collect(new Result(shipment.f0, other, shipment.f1));
                }
            }
        }

        private long[] append(long entry) throws IOException {
            long[] before = history.value();
            long[] after = before == null ? new long[1] : Arrays.copyOf(before, before.length + 1);
            after[after.length - 1] = entry;
            history.update(after);
            return after;
        }
    }
}
