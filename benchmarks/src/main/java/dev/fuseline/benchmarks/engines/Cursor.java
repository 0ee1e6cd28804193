package dev.fuseline.benchmarks.engines;

import dev.fuseline.Subtask;
import dev.fuseline.benchmarks.harness.Generator;
import dev.fuseline.benchmarks.harness.Meter;
import java.util.function.Consumer;

/** The state of a Fuseline source of generated records: how many its subtask has emitted. */
public final class Cursor {
    public long emitted;

    /** Emits the subtask's next records, and returns whether more follow. */
    public <T> boolean poll(long records, Generator<T> generator, Subtask subtask, Consumer<T> out) {
        if (emitted == 0) {
            Meter.start();
        }
        int step = subtask.parallelism();
        long first = subtask.index() + emitted * step;
        long left = (records - first + step - 1) / step;
        int length = (int) Math.min(left, Generator.RECORDS_PER_POLL);
        for (int offset = 0; offset < length; offset++) {
            out.accept(generator.at(first + (long) offset * step));
        }
        emitted += length;
        return left > length;
    }
}
