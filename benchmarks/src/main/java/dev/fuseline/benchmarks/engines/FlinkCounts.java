package dev.fuseline.benchmarks.engines;

import dev.fuseline.benchmarks.harness.Checksum;
import java.time.Duration;
import org.apache.flink.api.common.functions.AggregateFunction;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.api.java.tuple.Tuple3;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.DataStreamUtils;
import org.apache.flink.streaming.api.functions.windowing.WindowFunction;
import org.apache.flink.streaming.api.windowing.assigners.EventTimeSessionWindows;
import org.apache.flink.streaming.api.windowing.assigners.SlidingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.windows.TimeWindow;
import org.apache.flink.util.Collector;

/** Incremental counts in Flink's windows. Rows are tuples, which have Flink's fastest serializers. */
public final class FlinkCounts {
    public static final TypeInformation<Tuple2<Long, Long>> PAIR = Types.TUPLE(Types.LONG, Types.LONG);
    public static final TypeInformation<Tuple3<Long, Long, Long>> TRIPLE =
            Types.TUPLE(Types.LONG, Types.LONG, Types.LONG);

    private FlinkCounts() {}

    /** Counts each key in tumbling windows, as (key, window start, count). */
    public static DataStream<Tuple3<Long, Long, Long>> tumbling(DataStream<Long> keys, long sizeMillis) {
        return keys.keyBy(key -> key, Types.LONG)
                .window(TumblingEventTimeWindows.of(Duration.ofMillis(sizeMillis)))
                .aggregate(new CountKeys(), new Label());
    }

    /** Counts each key in sliding windows, by adding up tumbling panes, with no second shuffle. */
    public static DataStream<Tuple3<Long, Long, Long>> sliding(
            DataStream<Long> keys, long sizeMillis, long slideMillis) {
        return DataStreamUtils.reinterpretAsKeyedStream(tumbling(keys, slideMillis), pane -> pane.f0, Types.LONG)
                .window(SlidingEventTimeWindows.of(Duration.ofMillis(sizeMillis), Duration.ofMillis(slideMillis)))
                .aggregate(new AddPanes(), new Label());
    }

    /** Counts each key in session windows. */
    public static DataStream<Tuple3<Long, Long, Long>> sessions(DataStream<Long> keys, long gapMillis) {
        return keys.keyBy(key -> key, Types.LONG)
                .window(EventTimeSessionWindows.withGap(Duration.ofMillis(gapMillis)))
                .aggregate(new CountKeys(), new Label());
    }

    public static void fold(Checksum checksum, Tuple3<Long, Long, Long> row) {
        checksum.add(row.f0, row.f1, row.f2);
    }

    private abstract static class Counter<T> implements AggregateFunction<T, long[], Long> {
        private static final long serialVersionUID = 1;

        @Override
        public long[] createAccumulator() {
            return new long[1];
        }

        @Override
        public Long getResult(long[] count) {
            return count[0];
        }

        @Override
        public long[] merge(long[] count, long[] other) {
            count[0] += other[0];
            return count;
        }
    }

    private static final class CountKeys extends Counter<Long> {
        private static final long serialVersionUID = 1;

        @Override
        public long[] add(Long key, long[] count) {
            count[0]++;
            return count;
        }
    }

    private static final class AddPanes extends Counter<Tuple3<Long, Long, Long>> {
        private static final long serialVersionUID = 1;

        @Override
        public long[] add(Tuple3<Long, Long, Long> pane, long[] count) {
            count[0] += pane.f2;
            return count;
        }
    }

    private static final class Label implements WindowFunction<Long, Tuple3<Long, Long, Long>, Long, TimeWindow> {
        private static final long serialVersionUID = 1;

        @Override
        public void apply(Long key, TimeWindow window, Iterable<Long> count, Collector<Tuple3<Long, Long, Long>> out) {
            out.collect(Tuple3.of(key, window.getStart(), count.iterator().next()));
        }
    }
}
