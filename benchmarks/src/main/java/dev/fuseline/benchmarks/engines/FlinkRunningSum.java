package dev.fuseline.benchmarks.engines;

import java.io.IOException;
import java.io.Serializable;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;

/** Emits each record's key with the sum so far of that key's amounts. */
public final class FlinkRunningSum<K, T> extends KeyedProcessFunction<K, T, Tuple2<K, Long>> {
    private static final long serialVersionUID = 1;

    /** Reads what a record adds. */
    @FunctionalInterface
    public interface Amount<T> extends Serializable {
        long of(T record);
    }

    private final Amount<T> amount;

    @SuppressWarnings("NullAway.Init")
    private transient ValueState<long[]> sum;

    private FlinkRunningSum(Amount<T> amount) {
        this.amount = amount;
    }

    public static <K, T> DataStream<Tuple2<K, Long>> of(KeyedStream<T, K> records, Amount<T> amount) {
        return records.process(new FlinkRunningSum<K, T>(amount), Types.TUPLE(records.getKeyType(), Types.LONG))
                .uid("sums");
    }

    @Override
    public void open(OpenContext context) {
        sum = getRuntimeContext().getState(new ValueStateDescriptor<>("sum", long[].class));
    }

    @Override
    public void processElement(T record, Context context, Collector<Tuple2<K, Long>> out) throws IOException {
        // The heap backend hands out the stored array, so a change in place needs no second look-up.
        long[] cell = sum.value();
        if (cell == null) {
            cell = new long[1];
            sum.update(cell);
        }
        cell[0] += amount.of(record);
        out.collect(Tuple2.of(context.getCurrentKey(), cell[0]));
    }
}
