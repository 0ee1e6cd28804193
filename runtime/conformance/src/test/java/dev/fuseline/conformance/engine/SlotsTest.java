package dev.fuseline.conformance.engine;

import static dev.fuseline.testsupport.Expect.assertMentions;
import static dev.fuseline.testsupport.Expect.until;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.Count;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Parallelism;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.io.Input;
import dev.fuseline.io.Inputs;
import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobFailedException;
import dev.fuseline.runtime.JobHandle;
import dev.fuseline.runtime.JobRefusedException;
import dev.fuseline.runtime.JobState;
import dev.fuseline.runtime.LocalCluster;
import dev.fuseline.runtime.metrics.ClusterStatus;
import dev.fuseline.runtime.metrics.SubtaskStatus;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Jobs on a local cluster: placement, waiting, refusal and shares of memory. */
@EngineTest
class SlotsTest {
    @Pipeline
    record Totals(Input<Long> input, long keys, Log log) {
        @Source
        Input<Long> numbers() {
            return input;
        }

        @Transform
        void keys(long number, LongConsumer out) {
            out.accept(number % keys);
        }

        @Transform
        @KeyBy
        @Window(untilEnd = true)
        String totals(@Key long key, @Count long count) {
            return key + "=" + count;
        }

        @Sink
        @Parallelism(1)
        void print(String total) {
            log.accept(total);
        }
    }

    private final Log results = new Log();
    private final Log notices = new Log();

    @ParameterizedTest
    @CsvSource({"2, false, 5, 5", "2, true, 5, 2", "6, true, 13, 6"})
    void aSharedSlotHoldsOneSliceOfThePipeline(int parallelism, boolean sharing, int subtasks, int slots) {
        try (LocalCluster cluster = LocalCluster.of(2, 3)) {
            Shards<Long> input = Shards.numbers(6, 600).upTo(0);
            JobHandle job =
                    Checks.running(cluster.submit(totals(input, 2, parallelism).slotSharing(sharing)));

            List<SubtaskStatus> placed = job.status().subtasks();
            Map<String, List<Integer>> verticesBySlot = new TreeMap<>();
            for (SubtaskStatus subtask : placed) {
                verticesBySlot
                        .computeIfAbsent(subtask.taskManager() + "/" + subtask.slot(), slot -> new ArrayList<>())
                        .add(subtask.vertex());
            }
            assertEquals(subtasks, placed.size());
            assertEquals(slots, verticesBySlot.size());
            verticesBySlot
                    .values()
                    .forEach(vertices -> assertEquals(Set.copyOf(vertices).size(), vertices.size()));
            assertEquals(6 - slots, cluster.status().freeSlots());

            input.upTo(600);
            job.await();
            assertEquals(List.of("0=300", "1=300"), results.sorted());
            assertEquals(6, cluster.status().freeSlots());
        }
    }

    @Test
    void aJobWaitsVisiblyWhileASmallerOneUsesTheFreeSlots() {
        try (LocalCluster cluster = LocalCluster.of(2, 3)) {
            JobHandle first = Checks.running(cluster.submit(endless(4)));
            JobHandle waiting = cluster.submit(totals(Shards.numbers(1, 10), 1, 3));
            JobHandle small = cluster.submit(totals(Shards.numbers(1, 5), 1, 2));

            small.await();
            assertEquals(JobState.WAITING, waiting.state());
            until("it says so", () -> notices.count("Totals is waiting for 3 slots") == 1);

            first.cancel();
            waiting.await();
            assertEquals(List.of("0=5", "0=10"), results.lines());
            assertEquals(List.of(first, waiting, small), cluster.jobs());
        }
    }

    @Test
    void aJobThatCanNeverFitIsRefusedAtOnceWithBothNumbers() {
        try (LocalCluster cluster = LocalCluster.of(2, 3)) {
            JobRefusedException refusal = assertThrows(JobRefusedException.class, () -> cluster.submit(endless(7)));

            assertMentions(refusal, "needs 7 slots", "has only 6");
            assertEquals(List.of(), cluster.jobs());
        }
    }

    @Test
    void slotsAndMemoryComeBackHoweverAJobEnds() {
        try (LocalCluster cluster = LocalCluster.of(1, 2, 8 << 20)) {
            ClusterStatus idle = cluster.status();
            for (Consumer<JobHandle> end :
                    List.<Consumer<JobHandle>>of(JobHandle::stop, JobHandle::drain, JobHandle::cancel)) {
                JobHandle running = Checks.running(cluster.submit(endless(2)));
                JobHandle waiting = cluster.submit(endless(1));
                end.accept(waiting);
                end.accept(running);
                assertEquals(idle, cluster.status());
            }
            JobHandle dividesByZero = cluster.submit(totals(Shards.numbers(1, 10), 0, 2));
            assertThrows(JobFailedException.class, dividesByZero::await);
            assertEquals(idle, cluster.status());
        }
    }

    @Test
    void aJobThatOutgrowsItsShareFailsAndTheOthersGoOn() {
        try (LocalCluster cluster = LocalCluster.of(1, 2, 8 << 20)) {
            Shards<Long> input = Shards.numbers(1, 100).upTo(50);
            JobHandle modest = Checks.running(cluster.submit(totals(input, 1, 1)));
            JobHandle greedy = cluster.submit(totals(Inputs.range(0, 5_000_000), Long.MAX_VALUE, 1));

            JobFailedException failure = assertThrows(JobFailedException.class, greedy::await);

            assertMentions(failure, "Operator \"totals", "slot 1 of task manager 0", "4.0 MiB", "--memory");
            assertTrue(failure.isExplained());
            input.upTo(100);
            modest.await();
            assertEquals(List.of("0=100"), results.lines());
        }
    }

    @Test
    void channelsShrinkToFitASmallShare() {
        try (LocalCluster cluster = LocalCluster.of(1, 4, 1 << 20)) {
            cluster.submit(totals(Inputs.range(0, 1_000_000), 1000, 4)).await();
        }
        assertEquals(
                1000,
                results.lines().stream()
                        .filter(total -> total.endsWith("=1000"))
                        .count());
    }

    @Test
    void closingTheClusterCancelsItsJobs() {
        LocalCluster cluster = LocalCluster.of(1, 2);
        List<JobHandle> jobs = List.of(cluster.submit(endless(2)), cluster.submit(endless(2)));

        cluster.close();

        jobs.forEach(job -> assertEquals(JobState.CANCELLED, job.state()));
        assertThrows(IllegalStateException.class, () -> cluster.submit(endless(1)));
    }

    private Job endless(int parallelism) {
        return totals(Shards.numbers(1, 1).upTo(0), 1, parallelism);
    }

    private Job totals(Input<Long> input, long keys, int parallelism) {
        return SlotsTest_TotalsJob.of(() -> new Totals(input, keys, results))
                .parallelism(parallelism)
                .notices(notices);
    }
}
