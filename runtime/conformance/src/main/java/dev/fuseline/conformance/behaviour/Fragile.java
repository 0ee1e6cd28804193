package dev.fuseline.conformance.behaviour;

import dev.fuseline.Metrics;
import dev.fuseline.OnClose;
import dev.fuseline.OnFlush;
import dev.fuseline.OnOpen;
import dev.fuseline.Parallelism;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Subtask;
import dev.fuseline.Transform;
import java.io.IOException;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;

/** Records its lifecycle, and fails in a chained operator behind one that catches everything. */
@Pipeline
@Parallelism(2)
final class Fragile {
    private final Consumer<String> log;
    private final int failingSubtask;
    private transient int seen;

    Fragile(Consumer<String> log, int failingSubtask) {
        this.log = log;
        this.failingSubtask = failingSubtask;
    }

    @Source
    boolean numbers(LongConsumer out) {
        LongStream.range(0, 10).forEach(out);
        return false;
    }

    @Transform
    void careless(long number, LongConsumer out) {
        try {
            out.accept(number);
        } catch (RuntimeException e) {
            log.accept("caught");
        }
    }

    @Sink
    void store(long number, Subtask subtask, Metrics metrics) throws IOException {
        if (subtask.index() == failingSubtask) {
            throw new IOException("the disk is on fire");
        }
        metrics.counter("stored").increment();
        seen++;
    }

    @OnOpen("store")
    void open(Subtask subtask) {
        log.accept(subtask.index() + " open");
    }

    @OnFlush("store")
    void flush(Subtask subtask) {
        log.accept(subtask.index() + " flush " + seen);
    }

    @OnClose("store")
    void close(Subtask subtask) {
        log.accept(subtask.index() + " close");
    }
}
