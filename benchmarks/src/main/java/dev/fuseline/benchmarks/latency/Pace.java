package dev.fuseline.benchmarks.latency;

import dev.fuseline.benchmarks.harness.Generator;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/**
 * One source subtask's share of 100,000 records a second. A record's latency runs from the moment at which it was due,
 * so an engine that polls its source late is charged for that.
 */
public final class Pace {
    private static final long NANOS_BETWEEN_RECORDS = 10_000;
    private static final int KEYS = 1000;

    /** A record, with the {@link System#nanoTime} at which it was due. */
    public record Ping(long index, long key, long due) {}

    public long emitted;
    public long startNanos;

    /** Emits what is due, and returns whether more will follow. */
    boolean poll(long records, int subtask, int parallelism, Consumer<Ping> out) {
        long now = System.nanoTime();
        if (startNanos == 0) {
            startNanos = now;
        }
        for (long index = subtask + emitted * parallelism; index < records; index += parallelism) {
            long due = startNanos + index * NANOS_BETWEEN_RECORDS;
            if (due - now > 0) {
                return true;
            }
            emitted++;
            out.accept(new Ping(index, Generator.below(Generator.random(index), KEYS), due));
        }
        return false;
    }

    /** Sleeps for as short a time as the system allows, in an engine that has no back-off of its own. */
    static void pause() {
        LockSupport.parkNanos(NANOS_BETWEEN_RECORDS);
    }
}
