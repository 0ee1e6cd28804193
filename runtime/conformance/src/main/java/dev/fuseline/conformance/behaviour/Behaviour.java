package dev.fuseline.conformance.behaviour;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobFailedException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** The ways in which the suite runs a pipeline. */
abstract class Behaviour {
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    final Stage stage = new Stage();
    private final Engine engine;
    private final List<Engine.Running> started = new ArrayList<>();

    @TempDir
    @SuppressWarnings("NullAway.Init")
    Path folder;

    Behaviour(Engine engine) {
        this.engine = engine;
    }

    @AfterEach
    void cancelWhatStillRuns() {
        started.forEach(Engine.Running::cancel);
    }

    final Engine.Running start(Job job) {
        Engine.Running running = engine.start(job.notices(notice -> {}));
        started.add(running);
        return running;
    }

    final void run(Job job) {
        start(job).await();
    }

    final JobFailedException failureOf(Job job) {
        return assertThrows(JobFailedException.class, () -> run(job));
    }

    final Job checkpointed(Job job) {
        return job.checkpointDirectory(folder.resolve("checkpoints")).checkpointInterval(Duration.ofMillis(30));
    }

    /** Runs the pipeline alone on one subtask, then in parallel through a crash, a stop and a rescale. */
    final void assertAlwaysGives(List<String> expected, Function<Stage, Job> pipeline) {
        Stage undisturbed = new Stage();
        run(pipeline.apply(undisturbed).parallelism(1));
        assertRows(expected, undisturbed);

        Job job = checkpointed(pipeline.apply(stage));
        crashThenStop(job.parallelism(3));
        run(job.parallelism(2));
        assertRows(expected, stage);
    }

    /** Reads 60% of the input, with a crash after a checkpoint on the way, and stops. The rest is then available. */
    final void crashThenStop(Job job) {
        stage.release(30);
        Engine.Running running = start(job);
        awaitCheckpoint();
        stage.crashAt(45);
        stage.release(60);
        await("the crash", () -> stage.crashes() == 1);
        awaitCheckpoint();
        running.stop();
        running.await();
        stage.release(100);
    }

    /** Waits for a checkpoint that starts after this call: a restart may first commit an earlier one. */
    final void awaitCheckpoint() {
        int before = stage.results().checkpoints();
        await("a checkpoint", () -> stage.results().checkpoints() > before + 2);
    }

    static void await(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.getAsBoolean()) {
            assertTrue(System.nanoTime() - deadline < 0, "waited in vain for " + what);
            LockSupport.parkNanos(2_000_000);
        }
    }

    /** Compares in any order, and shows only the difference. */
    static void assertRows(List<String> expected, Stage stage) {
        assertFalse(expected.isEmpty(), "the model gives no rows");
        Map<String, Integer> surplus = new TreeMap<>();
        stage.results().rows().forEach(row -> surplus.merge(row, 1, Integer::sum));
        expected.forEach(row -> surplus.merge(row, -1, Integer::sum));
        surplus.values().removeIf(count -> count == 0);
        assertTrue(
                surplus.isEmpty(),
                () -> surplus.size() + " of " + expected.size() + " rows differ (row=surplus): "
                        + surplus.entrySet().stream().limit(20).toList());
    }

    static void assertMentions(Throwable failure, String... words) {
        for (String word : words) {
            assertTrue(String.valueOf(failure.getMessage()).contains(word), () -> word + " is not in: " + failure);
        }
    }
}
