package dev.fuseline.web;

import dev.fuseline.Count;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Metrics;
import dev.fuseline.Parallelism;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.io.Input;
import dev.fuseline.io.Inputs;
import dev.fuseline.runtime.Job;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** Counts what a test puts in its queue, under a metric named after each word. A word that starts with ! fails it. */
@Pipeline
record Words(BlockingQueue<String> queue, BlockingQueue<String> results) {
    Words(String... words) {
        this(new LinkedBlockingQueue<>(List.of(words)), new LinkedBlockingQueue<>());
    }

    @Source
    @Parallelism(1)
    Input<String> words() {
        return Inputs.queue(queue);
    }

    @Transform
    @Parallelism(1)
    String check(String word, Metrics metrics) {
        if (word.startsWith("!")) {
            throw new IllegalStateException(word);
        }
        metrics.counter(word).increment();
        return word;
    }

    @Transform
    @KeyBy
    @Window(untilEnd = true)
    String totals(@Key String word, @Count long count) {
        return word + "=" + count;
    }

    @Sink
    void collect(String total) {
        results.add(total);
    }

    Job job() {
        return WordsJob.of(() -> this).parallelism(2).notices(notice -> {});
    }
}
