package dev.fuseline.runtime.checkpoint;

import dev.fuseline.runtime.metrics.Metric;
import java.util.List;

/**
 * The state of a whole job at one barrier.
 *
 * @param id counts from 1
 * @param job the name of the pipeline
 * @param jobId what outputs know the job by; the same in every checkpoint since the job's fresh start
 * @param takenAt when the barrier was sent, in epoch milliseconds
 * @param counts as {@link StoredCounts#sum} gives them
 */
public record Checkpoint(
        long id,
        String job,
        String jobId,
        long takenAt,
        Occasion occasion,
        List<Metric> counts,
        List<StateCopy> states) {
    /** Why a checkpoint was taken. */
    public enum Occasion {
        /** The job went on running. */
        PERIODIC,
        /** The job was stopped, with its windows open. */
        STOP,
        /** The job's input had ended or was drained. Only commits remain. */
        END
    }

    /** The size of all entries. */
    public long bytes() {
        long sum = 0;
        for (StateCopy state : states) {
            sum += state.bytes();
        }
        return sum;
    }
}
