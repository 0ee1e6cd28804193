package dev.fuseline.conformance.engine;

import static dev.fuseline.testsupport.Expect.assertMentions;
import static dev.fuseline.testsupport.Expect.assertSameRows;
import static dev.fuseline.testsupport.Expect.until;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobHandle;
import dev.fuseline.runtime.JobRefusedException;
import dev.fuseline.runtime.JobResult;
import dev.fuseline.runtime.JobState;
import dev.fuseline.runtime.LocalCluster;
import dev.fuseline.runtime.checkpoint.ProtocolProbe;
import dev.fuseline.runtime.checkpoint.ProtocolProbe.Step;
import dev.fuseline.runtime.job.ConfiguredJob;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A job with every kind of state gives an undisturbed run's output through stops, rescaling and failures. */
@EngineTest
class ExactlyOnceTest {
    private static List<String> expected;

    private final EveryStateRun run = new EveryStateRun();

    @TempDir
    Path checkpoints;

    @BeforeAll
    static void runUndisturbed() {
        expected = EveryStateRun.undisturbed();
        assertEquals(
                "history interval late lookup quiet rules running sessions sevens sliding ticks totals trails tumbling"
                        + " windowed",
                expected.stream()
                        .map(row -> row.substring(0, row.indexOf(' ')))
                        .distinct()
                        .collect(Collectors.joining(" ")));
    }

    @Test
    void stoppedAndResumedAtOtherParallelisms() {
        long read = 0;
        for (int parallelism : List.of(2, 5, 1, 3, 3, 4)) {
            JobHandle job = job().parallelism(parallelism).start();
            run.feed(job, read, read + 301);
            read += 301;
            job.stop();
            assertEquals(JobState.STOPPED, job.await().state());
        }
        run.input.upTo(EveryStateRun.RECORDS);
        JobResult result = job().parallelism(2).run();

        assertExact();
        assertEquals(
                expected.stream().filter(row -> row.startsWith("late ")).count(),
                result.status().lateRecords());
    }

    @Test
    void rescaledWhileItRuns() {
        try (LocalCluster cluster = LocalCluster.of(2, 2)) {
            JobHandle job = cluster.submit(job().parallelism(1));
            long read = 0;
            for (int parallelism : List.of(4, 2, 3)) {
                run.feed(job, read, read + 500);
                read += 500;
                assertThrows(JobRefusedException.class, () -> job.rescale(5));
                job.rescale(parallelism);
                until("it has its new slots", () -> job.status().parallelism() == parallelism);
                Checks.running(job);
                assertEquals(4 - parallelism, cluster.status().freeSlots());
            }
            run.input.upTo(EveryStateRun.RECORDS);
            assertEquals(0, job.await().status().restarts());
            assertEquals(EveryStateRun.RECORDS + 50, job.await().recordsRead());
        }
        assertExact();
    }

    @Test
    void cancelledBetweenCheckpoints() {
        JobHandle job =
                job().parallelism(3).checkpointInterval(Duration.ofMillis(5)).start();
        run.feed(job, 0, 700);
        until("some are complete", () -> job.status().checkpoints().completed() >= 2);
        run.feed(job, 0, 900);
        job.cancel();
        run.input.upTo(EveryStateRun.RECORDS);

        job().parallelism(2).run();

        assertExact();
    }

    /** The disk is full at the step's first, second and fourth use, and the input only goes on once it has been. */
    @ParameterizedTest
    @EnumSource
    void theDiskIsFullAt(Step step) {
        boolean atTheEnd = step.compareTo(Step.FINISH_OUTPUTS) >= 0;
        Set<Integer> failingUses = atTheEnd ? Set.of(1, 2) : Set.of(1, 2, 4);
        AtomicInteger uses = new AtomicInteger();
        ProtocolProbe probe = (current, checkpoint) -> {
            synchronized (uses) {
                if (current == step && failingUses.contains(uses.incrementAndGet())) {
                    run.input.upTo(uses.get() * EveryStateRun.RECORDS / (atTheEnd ? 1 : 4));
                    throw new IOException("No space left on device");
                }
            }
        };
        run.input.upTo(atTheEnd ? EveryStateRun.RECORDS : 250);
        Job job = job().parallelism(2).checkpointInterval(Duration.ofMillis(20));

        JobResult result = ConfiguredJob.from(job).probed(probe).run();

        assertTrue(result.status().restarts() > 0);
        assertMentions(run.notices, "No space left on device", "Restart 1 of 3");
        assertExact();
    }

    private Job job() {
        return run.job().checkpointDirectory(checkpoints);
    }

    @BeforeEach
    void keepTheInputBack() {
        run.input.upTo(0);
    }

    private void assertExact() {
        assertSameRows(expected, run.output.rows(), run.notices.toString());
    }
}
