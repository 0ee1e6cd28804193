package dev.fuseline.conformance.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import dev.fuseline.runtime.JobHandle;
import dev.fuseline.runtime.JobState;
import dev.fuseline.runtime.metrics.Metric;
import dev.fuseline.runtime.metrics.SubtaskStatus;
import java.time.Duration;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Assertions about jobs that run on other threads. */
final class Checks {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private Checks() {}

    /** Waits for a condition, with enough patience for a loaded machine. */
    static void until(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - deadline > 0) {
                fail("Gave up waiting until " + what);
            }
            LockSupport.parkNanos(1_000_000);
        }
    }

    static void assertMentions(Object text, String... parts) {
        String whole = text instanceof Throwable thrown ? thrown.getMessage() : text.toString();
        for (String part : parts) {
            assertTrue(whole.contains(part), () -> "Expected \"" + part + "\" in:\n" + whole);
        }
    }

    /** Compares two multisets, and shows only where they differ. */
    static void assertSameRows(Collection<String> expected, Collection<String> actual, String what) {
        Map<String, Integer> surplus = new TreeMap<>();
        actual.forEach(row -> surplus.merge(row, 1, Integer::sum));
        expected.forEach(row -> surplus.merge(row, -1, Integer::sum));
        surplus.values().removeIf(count -> count == 0);
        assertTrue(
                surplus.isEmpty(),
                () -> what + ": " + surplus.size() + " of " + expected.size() + " rows differ, first "
                        + surplus.entrySet().stream().limit(10).toList());
    }

    /** The subtask of a job that runs an operator. */
    static SubtaskStatus subtask(JobHandle job, String operator, int index) {
        return job.status().subtasks().stream()
                .filter(subtask -> subtask.operators().contains(operator) && subtask.index() == index)
                .findFirst()
                .orElseThrow();
    }

    /** The sum of one of an operator's figures over its subtasks. */
    static long total(JobHandle job, String operator, Metric.Kind kind) {
        return job.status().subtasks().stream()
                .flatMap(subtask -> subtask.metrics().stream())
                .filter(metric -> metric.operator().equals(operator) && metric.kind() == kind)
                .mapToLong(metric -> metric.value().longValue())
                .sum();
    }

    static JobHandle running(JobHandle job) {
        until(
                "the job runs",
                () -> job.state() == JobState.RUNNING || job.state().hasEnded());
        assertEquals(
                JobState.RUNNING, job.state(), () -> String.valueOf(job.status().failure()));
        return job;
    }
}
