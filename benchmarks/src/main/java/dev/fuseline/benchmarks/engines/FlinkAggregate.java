package dev.fuseline.benchmarks.engines;

import java.io.IOException;
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.flink.api.common.functions.AggregateFunction;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.api.java.tuple.Tuple3;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.windows.TimeWindow;
import org.apache.flink.util.Collector;

/** An incremental aggregate that changes its accumulator in place. */
public record FlinkAggregate<T, A>(TypeInformation<A> type, Maker<A> maker, Adder<T, A> adder)
        implements AggregateFunction<T, A, A> {
    /** Adds a record to an accumulator. */
    @FunctionalInterface
    public interface Adder<T, A> extends Serializable {
        void add(A accumulator, T record);
    }

    /** An order that Flink can ship. */
    @FunctionalInterface
    public interface Ranking<T> extends Comparator<T>, Serializable {}

    public static <T> FlinkAggregate<T, long[]> count() {
        return new FlinkAggregate<>(TypeInformation.of(long[].class), () -> new long[1], (count, record) -> count[0]++);
    }

    /** Keeps the first {@code n} records of the ranking, in order. */
    public static <T> FlinkAggregate<T, List<T>> top(TypeInformation<T> type, int n, Ranking<T> ranking) {
        return new FlinkAggregate<>(Types.LIST(type), () -> new ArrayList<>(n), (best, record) -> {
            int place = best.size();
            while (place > 0 && ranking.compare(record, best.get(place - 1)) < 0) {
                place--;
            }
            if (place < n) {
                if (best.size() == n) {
                    best.remove(n - 1);
                }
                best.add(place, record);
            }
        });
    }

    /** Gives (key, window start, accumulator) for each key and tumbling window. */
    public <K> DataStream<Tuple3<K, Long, A>> tumbling(KeyedStream<T, K> records, long sizeMillis) {
        return records.window(TumblingEventTimeWindows.of(Duration.ofMillis(sizeMillis)))
                .aggregate(
                        this,
                        (K key, TimeWindow window, Iterable<A> totals, Collector<Tuple3<K, Long, A>> out) ->
                                out.collect(Tuple3.of(
                                        key,
                                        window.getStart(),
                                        totals.iterator().next())),
                        type,
                        Types.TUPLE(records.getKeyType(), Types.LONG, type));
    }

    /** As {@link #tumbling}, with one key for all records. */
    public DataStream<Tuple3<Byte, Long, A>> tumblingAll(DataStream<T> records, long sizeMillis) {
        return tumbling(records.keyBy(record -> (byte) 0, Types.BYTE), sizeMillis);
    }

    /**
     * Gives (key, accumulator) at the end of the input. Keyed state with one final timer is several times as fast as
     * Flink's end-of-stream window or its batch mode.
     */
    public <K> DataStream<Tuple2<K, A>> untilEnd(KeyedStream<T, K> records) {
        return records.process(new UntilEnd<K, T, A>(this), Types.TUPLE(records.getKeyType(), type));
    }

    @Override
    public A createAccumulator() {
        return maker.make();
    }

    @Override
    public A add(T record, A accumulator) {
        adder.add(accumulator, record);
        return accumulator;
    }

    @Override
    public A getResult(A accumulator) {
        return accumulator;
    }

    @Override
    public A merge(A one, A other) {
        throw new UnsupportedOperationException("Only session windows merge");
    }

    private static final class UntilEnd<K, T, A> extends KeyedProcessFunction<K, T, Tuple2<K, A>> {
        private static final long serialVersionUID = 1;

        private final FlinkAggregate<T, A> aggregate;

        @SuppressWarnings("NullAway.Init")
        private transient ValueState<A> total;

        UntilEnd(FlinkAggregate<T, A> aggregate) {
            this.aggregate = aggregate;
        }

        @Override
        public void open(OpenContext context) {
            total = getRuntimeContext().getState(new ValueStateDescriptor<>("total", aggregate.type()));
        }

        @Override
        public void processElement(T record, Context context, Collector<Tuple2<K, A>> out) throws IOException {
            A accumulator = total.value();
            if (accumulator == null) {
                accumulator = aggregate.createAccumulator();
                total.update(accumulator);
                context.timerService().registerEventTimeTimer(Long.MAX_VALUE);
            }
            aggregate.add(record, accumulator);
        }

        @Override
        public void onTimer(long time, OnTimerContext context, Collector<Tuple2<K, A>> out) throws IOException {
            out.collect(Tuple2.of(context.getCurrentKey(), total.value()));
        }
    }
}
