package dev.fuseline.benchmarks.core;

import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.State;
import dev.fuseline.Subtask;
import dev.fuseline.Transform;
import dev.fuseline.benchmarks.engines.Cursor;
import dev.fuseline.benchmarks.engines.Measured;
import java.util.function.Consumer;

/** The operators that the two word workloads share. */
abstract class WordPipeline extends Measured {
    record Tally(String word, long count) {}

    WordPipeline(long records) {
        super(records);
    }

    @Source
    boolean lines(Consumer<String> out, @State Cursor cursor, Subtask subtask) {
        return cursor.poll(records, Text::line, subtask, out);
    }

    @Transform(from = "lines")
    void words(String line, Consumer<String> out) {
        Text.split(line, out);
    }

    @Sink(from = "counts")
    void fold(Tally tally) {
        results.add(tally.word().hashCode(), tally.count());
    }
}
