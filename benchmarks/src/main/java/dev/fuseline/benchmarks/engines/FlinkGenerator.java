package dev.fuseline.benchmarks.engines;

import dev.fuseline.benchmarks.harness.Generator;
import org.apache.flink.api.common.eventtime.Watermark;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.jspecify.annotations.Nullable;

/** Feeds generated records to Flink, many for each poll. */
final class FlinkGenerator<T> extends FlinkSource<T> {
    private static final long serialVersionUID = 1;

    private final long records;
    private final Generator<T> generator;
    private final @Nullable TimeOf<T> time;

    FlinkGenerator(long records, Generator<T> generator, @Nullable TimeOf<T> time) {
        this.records = records;
        this.generator = generator;
        this.time = time;
    }

    @Override
    protected Poller<T> open(int subtask, int parallelism) {
        return new Poller<>() {
            private long next = subtask;
            private long nextWatermark = Long.MIN_VALUE;

            @Override
            public boolean poll(ReaderOutput<T> out) {
                long end = Math.min(records, next + (long) Generator.RECORDS_PER_POLL * parallelism);
                if (time == null) {
                    for (; next < end; next += parallelism) {
                        out.collect(generator.at(next));
                    }
                } else if (next < end) {
                    pollWithTime(out, time, end);
                }
                return next < records;
            }

            private void pollWithTime(ReaderOutput<T> out, TimeOf<T> timeOf, long end) {
                long newest = 0;
                for (; next < end; next += parallelism) {
                    T record = generator.at(next);
                    newest = timeOf.of(record);
                    out.collect(record, newest);
                }
                if (newest > nextWatermark) {
                    out.emitWatermark(new Watermark(newest - 1));
                    nextWatermark = newest + Generator.EVENT_MILLIS_PER_WATERMARK;
                }
            }
        };
    }
}
