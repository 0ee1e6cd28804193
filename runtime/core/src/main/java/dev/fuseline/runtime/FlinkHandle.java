package dev.fuseline.runtime;

/** A job that runs on Flink. Each method returns when the job has ended. */
public interface FlinkHandle extends Stoppable {
    /**
     * Waits for the job's end. An interrupt cancels the job.
     *
     * @throws JobFailedException if the job failed
     */
    FlinkResult await();
}
