package dev.fuseline.conformance.io;

import static dev.fuseline.testsupport.Expect.until;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.io.Input;
import dev.fuseline.io.Inputs;
import dev.fuseline.io.Output;
import dev.fuseline.runtime.JobHandle;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A writer that keeps its records for the checkpoint must not be buried while a checkpoint is slow. */
@Timeout(120)
class HoldingOutputTest {
    private static final int MUCH = 1000;

    @TempDir
    Path folder;

    @Pipeline
    record Endless(Output<Long> output) {
        @Source
        Input<Long> numbers() {
            return Inputs.range(0, Long.MAX_VALUE);
        }

        @Sink
        Output<Long> hold() {
            return output;
        }
    }

    @Test
    void aFullWriterGetsNoRecordsUntilTheCheckpointUnderWayIsComplete() {
        CompletableFuture<Boolean> slowSubtask = new CompletableFuture<>();
        AtomicLong held = new AtomicLong();
        AtomicInteger prepared = new AtomicInteger();
        Output<Long> output = context -> new Output.Writer<>() {
            private boolean wrote;

            @Override
            public void write(Long record) {
                wrote = true;
                if (context.subtask() == 0 && held.incrementAndGet() == MUCH) {
                    context.requestCheckpoint();
                }
            }

            @Override
            public byte[] prepare(boolean last) {
                if (context.subtask() == 0) {
                    held.set(0);
                    prepared.incrementAndGet();
                } else if (wrote) {
                    slowSubtask.join();
                }
                return new byte[0];
            }
        };
        JobHandle job = HoldingOutputTest_EndlessJob.of(() -> new Endless(output))
                .parallelism(2)
                .checkpointDirectory(folder)
                .checkpointInterval(Duration.ofHours(1))
                .notices(notice -> {})
                .start();
        try {
            until("a checkpoint is stuck and the writer takes no more", () -> {
                long before = held.get() + prepared.get();
                Thread.sleep(200);
                return prepared.get() > 0 && held.get() >= MUCH && held.get() + prepared.get() == before;
            });
            assertTrue(held.get() < 10 * MUCH, held + " records are held");
            int stuckAt = prepared.get();

            slowSubtask.complete(true);

            until("checkpoints go on", () -> prepared.get() > stuckAt + 2);
        } finally {
            slowSubtask.complete(true);
            job.cancel();
        }
    }
}
