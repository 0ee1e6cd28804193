package dev.fuseline.runtime.metrics;

import dev.fuseline.plan.PhysicalGraph;
import dev.fuseline.runtime.JobFailedException;
import dev.fuseline.runtime.JobState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A job at one moment. Late records, rejected rows and the pipeline's counters go on from the last checkpoint when the
 * job resumes; other counts and times start again from zero. A rate is the difference between two snapshots.
 *
 * @param plan the four graphs in force, and where the job's slots are or last were
 * @param recordsBeforeRescale what was read, since the start or the last failure, by subtasks that a rescale replaced
 * @param subtasks by job vertex and then by index; empty while the job waits for slots
 * @param failure what ended the job or caused its last restart
 */
public record JobStatus(
        int id,
        String name,
        JobState state,
        long elapsedNanos,
        PhysicalGraph plan,
        int restarts,
        long recordsBeforeRescale,
        List<SubtaskStatus> subtasks,
        CheckpointStatus checkpoints,
        @Nullable JobFailedException failure) {

    /** The launch parallelism in force. */
    public int parallelism() {
        return plan.jobGraph().launchParallelism().value();
    }

    /** How many slots the job needs. */
    public int slots() {
        return plan.slotPlan().slots().size();
    }

    /** The records that all sources have read since the job was started or last failed. */
    public long recordsRead() {
        long sum = recordsBeforeRescale;
        for (SubtaskStatus subtask : subtasks) {
            sum += subtask.isSource() ? subtask.recordsIn() : 0;
        }
        return sum;
    }

    /** The records that were too late, whether they were dropped or diverted. */
    public long lateRecords() {
        return sum(Metric.Kind.LATE, null);
    }

    /** The rows that the sources could not read. */
    public long rejectedRecords() {
        return sum(Metric.Kind.REJECTED, null);
    }

    /** The sum over all subtasks of the pipeline's counters with this name. */
    public long counter(String name) {
        return sum(Metric.Kind.COUNTER, name);
    }

    /** The running source subtask with the lowest watermark, which holds back the job's event time; null if none. */
    public @Nullable SubtaskStatus watermarkHolder() {
        SubtaskStatus lowest = null;
        for (SubtaskStatus subtask : subtasks) {
            boolean holds = subtask.isSource() && subtask.watermarkHolder() != null;
            if (holds && (lowest == null || subtask.watermark() < lowest.watermark())) {
                lowest = subtask;
            }
        }
        return lowest;
    }

    private long sum(Metric.Kind kind, @Nullable String name) {
        long sum = 0;
        for (SubtaskStatus subtask : subtasks) {
            for (Metric metric : subtask.metrics()) {
                if (metric.kind() == kind && (name == null || name.equals(metric.name()))) {
                    sum += metric.value().longValue();
                }
            }
        }
        return sum;
    }
}
