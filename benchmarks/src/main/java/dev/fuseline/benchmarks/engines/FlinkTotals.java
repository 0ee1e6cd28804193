package dev.fuseline.benchmarks.engines;

import java.io.IOException;
import java.io.Serializable;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;
import org.jspecify.annotations.Nullable;

/**
 * Folds each key's records and emits the result at the end of the input. Keyed state with one final timer is several
 * times as fast as Flink's end-of-stream window or its batch mode.
 */
public final class FlinkTotals<K, T, A> extends KeyedProcessFunction<K, T, Tuple2<K, A>> {
    private static final long serialVersionUID = 1;

    /** Adds a record to a key's total, which is null at first, and returns the total. */
    @FunctionalInterface
    public interface Step<T, A> extends Serializable {
        A add(@Nullable A total, T record);
    }

    private final TypeInformation<A> type;
    private final Step<T, A> step;

    @SuppressWarnings("NullAway.Init")
    private transient ValueState<A> total;

    private FlinkTotals(TypeInformation<A> type, Step<T, A> step) {
        this.type = type;
        this.step = step;
    }

    public static <K, T, A> DataStream<Tuple2<K, A>> of(
            KeyedStream<T, K> records, TypeInformation<A> type, Step<T, A> step) {
        return records.process(new FlinkTotals<K, T, A>(type, step), Types.TUPLE(records.getKeyType(), type));
    }

    /** Counts each key's records. */
    public static <K, T> DataStream<Tuple2<K, long[]>> counts(KeyedStream<T, K> records) {
        return of(records, TypeInformation.of(long[].class), (total, record) -> {
            long[] count = total == null ? new long[1] : total;
            count[0]++;
            return count;
        });
    }

    @Override
    public void open(OpenContext context) {
        total = getRuntimeContext().getState(new ValueStateDescriptor<>("total", type));
    }

    @Override
    public void processElement(T record, Context context, Collector<Tuple2<K, A>> out) throws IOException {
        A before = total.value();
        A after = step.add(before, record);
        if (before == null) {
            context.timerService().registerEventTimeTimer(Long.MAX_VALUE);
        }
        // The heap backend hands out the stored object, so a change in place needs no second look-up.
        if (after != before) {
            total.update(after);
        }
    }

    @Override
    public void onTimer(long time, OnTimerContext context, Collector<Tuple2<K, A>> out) throws IOException {
        out.collect(Tuple2.of(context.getCurrentKey(), total.value()));
    }
}
