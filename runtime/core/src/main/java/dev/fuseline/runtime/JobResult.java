package dev.fuseline.runtime;

import dev.fuseline.runtime.metrics.JobStatus;
import java.time.Duration;

/**
 * How a job ended, unless it failed.
 *
 * @param status the job's last figures
 * @param alreadyFinished whether the checkpoint directory held a finished job, so that nothing ran
 */
public record JobResult(JobStatus status, boolean alreadyFinished) {
    /** {@link JobState#FINISHED}, {@link JobState#STOPPED} or {@link JobState#CANCELLED}. */
    public JobState state() {
        return status.state();
    }

    /** The time from the job's start to its end. */
    public Duration elapsed() {
        return Duration.ofNanos(status.elapsedNanos());
    }

    /** The records that the sources read since the job was started or last failed. */
    public long recordsRead() {
        return status.recordsRead();
    }

    /** The sum over all subtasks of the counters with this name, across restarts; 0 if there is none. */
    public long counter(String name) {
        return status.counter(name);
    }
}
