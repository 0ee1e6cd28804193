package dev.fuseline.conformance.engine;

import static dev.fuseline.testsupport.Expect.until;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobHandle;
import dev.fuseline.runtime.JobState;
import dev.fuseline.runtime.metrics.Metric;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** Launches of {@link EveryState} in this JVM that share one input and one output. */
final class EveryStateRun {
    static final int RECORDS = 2000;

    final Shards<String> input = Shards.text(4, RECORDS);
    final Committed output = new Committed();
    final Log notices = new Log();

    /** Whether the asynchronous calls of launches from now on stay in flight for ever. */
    volatile boolean lookupsHang;

    /** The rows of a run that nothing disturbs, on one subtask and without checkpoints. */
    static List<String> undisturbed() {
        EveryStateRun run = new EveryStateRun();
        run.job().parallelism(1).run();
        return run.output.rows();
    }

    Job job() {
        Function<Long, CompletionStage<Long>> lookups =
                lookupsHang ? id -> new CompletableFuture<>() : EveryStateRun::answer;
        return EveryStateJob.of(() -> new EveryState(input, output, output, lookups, 0))
                .notices(notices);
    }

    /** Lets a job that has read {@code from} records read on to {@code to}, and waits until it has. */
    void feed(JobHandle job, long from, long to) {
        input.upTo(to);
        until("the job has read up to " + to, () -> {
            assertFalse(
                    job.state().hasEnded(), () -> String.valueOf(job.status().failure()));
            return job.state() == JobState.RUNNING && Checks.total(job, "events", Metric.Kind.RECORDS_IN) == to - from;
        });
    }

    static CompletionStage<Long> answer(long id) {
        return CompletableFuture.supplyAsync(
                () -> id * id, CompletableFuture.delayedExecutor(2, TimeUnit.MILLISECONDS));
    }
}
