package dev.fuseline.runtime.metrics;

/**
 * A job's checkpoints so far. Checkpoints are numbered from 1, so 0 means none.
 *
 * @param enabled whether the job has a checkpoint directory
 * @param completed how many the job has completed since it was started
 * @param restoredId the checkpoint that the job last resumed from
 * @param lastNanos the time from the start of the last checkpoint to its publication
 * @param lastCompletedAt when the last one was published, in epoch milliseconds
 */
public record CheckpointStatus(
        boolean enabled,
        long completed,
        long restoredId,
        long lastId,
        long lastBytes,
        long lastNanos,
        long lastCompletedAt) {}
