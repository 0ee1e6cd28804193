package dev.fuseline.conformance.engine;

import static dev.fuseline.testsupport.Expect.until;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fuseline.runtime.JobHandle;
import dev.fuseline.runtime.JobState;
import dev.fuseline.runtime.metrics.Metric;
import dev.fuseline.runtime.metrics.SubtaskStatus;

/** Looks at jobs that run on other threads. */
final class Checks {
    private Checks() {}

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
