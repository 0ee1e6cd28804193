package dev.fuseline.conformance.engine;

import static dev.fuseline.testsupport.Expect.until;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.Count;
import dev.fuseline.EventTime;
import dev.fuseline.Join;
import dev.fuseline.Metrics;
import dev.fuseline.Parallelism;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.TimeWindow;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.Within;
import dev.fuseline.io.Input;
import dev.fuseline.io.Inputs;
import dev.fuseline.plan.ExecutionState;
import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobHandle;
import dev.fuseline.runtime.JobResult;
import dev.fuseline.runtime.metrics.JobStatus;
import dev.fuseline.runtime.metrics.Metric;
import dev.fuseline.runtime.metrics.SubtaskStatus;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

/** What a running job tells of itself, and how its sources keep pace in event time. */
@EngineTest
class StatusTest {
    @Pipeline
    record Seconds(Input<Long> input, Log log) {
        @Source
        @EventTime(maxDelay = "0s", late = EventTime.Late.DROP)
        Input<Long> times() {
            return input;
        }

        @Transform
        boolean even(long time, Metrics metrics) {
            metrics.counter("seen").increment();
            metrics.gauge("level").set(0.5);
            return time % 2 == 0;
        }

        @Transform
        @Window(size = "1s")
        String seconds(TimeWindow window, @Count long count) {
            return window.start() + "=" + count;
        }

        @Sink
        void print(String row) {
            log.accept(row);
        }
    }

    @Pipeline
    @Parallelism(1)
    record Race(Input<Long> slowInput, AtomicLong fastTime, AtomicLong largestLead, AtomicLong pairs) {
        static final long LENGTH = 1_500_000;

        @Source
        @EventTime(maxDelay = "0s", late = EventTime.Late.FAIL)
        Input<Long> fast() {
            return Inputs.range(0, LENGTH);
        }

        @Transform
        long fastSeen(long time) {
            fastTime.lazySet(time);
            return time;
        }

        @Source
        @EventTime(maxDelay = "0s", late = EventTime.Late.FAIL)
        Input<Long> slow() {
            return slowInput;
        }

        @Transform
        boolean slowSeen(long time) {
            if (time % 2000 == 0) {
                largestLead.accumulateAndGet(fastTime.get() - time, Math::max);
                LockSupport.parkNanos(1_000_000);
            }
            return time % 1000 == 0;
        }

        @Transform
        @Within(lower = "0s", upper = "0s")
        long both(@Join(from = "fastSeen") long left, @Join(from = "slowSeen") long right) {
            return left;
        }

        @Sink
        void count(long time) {
            pairs.incrementAndGet();
        }
    }

    private final Log log = new Log();

    @Test
    void theStatusCountsEachOperatorsRecordsWhileTheJobRuns() {
        JobHandle job = seconds(Shards.numbers(2, 10_000).upTo(4000));
        until("the closed windows are out", () -> log.lines().size() == 3);
        until("all is counted", () -> Checks.total(job, "even", Metric.Kind.RECORDS_IN) == 4000);

        JobStatus status = job.status();
        assertEquals(4000, status.recordsRead());
        assertEquals(2000, Checks.total(job, "even", Metric.Kind.RECORDS_OUT));
        assertEquals(3, Checks.total(job, "print", Metric.Kind.RECORDS_IN));
        assertEquals(4000, status.counter("seen"));
        SubtaskStatus source = Checks.subtask(job, "times", 1);
        assertTrue(source.metrics().contains(new Metric("even", "level", Metric.Kind.GAUGE, 0.5)));
        assertEquals(ExecutionState.RUNNING, source.state());
        until("idle time grows", () -> Checks.subtask(job, "times", 1).idleNanos() > source.idleNanos());

        job.drain();
        JobResult result = job.await();
        assertEquals(4000, result.counter("seen"));
        assertEquals(List.of("0=500", "1000=500", "2000=500", "3000=500"), log.sorted());
        result.status().subtasks().forEach(subtask -> assertEquals(ExecutionState.FINISHED, subtask.state()));
    }

    @Test
    void theStatusNamesTheSequenceThatHoldsTheWatermark() {
        Shards<Long> input = Shards.numbers(4, 100_000).upTo(50_000).upTo(3, 1004);
        JobHandle job = seconds(input);

        until("shard 3 holds it", () -> holder(job).equals("shard-3 at 1002"));
        until("the first window closes", () -> log.lines().equals(List.of("0=500")));
        input.upTo(3, 60_000);
        until("shard 0 holds it", () -> holder(job).equals("shard-0 at 49995"));

        input.upTo(100_000);
        assertNull(job.await().status().watermarkHolder());
    }

    @Test
    void aSourceFarAheadOfItsPartnerInAJoinWaitsForIt() {
        AtomicLong largestLead = new AtomicLong();
        AtomicLong pairs = new AtomicLong();

        race(Inputs.range(0, Race.LENGTH), new AtomicLong(), largestLead, pairs).run();

        assertEquals(Race.LENGTH / 1000, pairs.get());
        assertTrue(largestLead.get() < 400_000, "It led by " + largestLead);
    }

    @Test
    void nobodyWaitsForASourceThatHasNothingToRead() {
        AtomicLong fastTime = new AtomicLong();
        JobHandle job = race(Shards.numbers(1, 10).upTo(1), fastTime, new AtomicLong(), new AtomicLong())
                .start();

        until("the fast source is through", () -> fastTime.get() == Race.LENGTH - 1);

        job.cancel();
    }

    private static Job race(Input<Long> slow, AtomicLong fastTime, AtomicLong largestLead, AtomicLong pairs) {
        return StatusTest_RaceJob.of(() -> new Race(slow, fastTime, largestLead, pairs));
    }

    private JobHandle seconds(Input<Long> input) {
        return StatusTest_SecondsJob.of(() -> new Seconds(input, log))
                .parallelism(2)
                .start();
    }

    private static String holder(JobHandle job) {
        SubtaskStatus holder = job.status().watermarkHolder();
        return holder == null ? "" : holder.watermarkHolder() + " at " + holder.watermark();
    }
}
