package dev.fuseline.runtime;

/** Where a job stands. */
public enum JobState {
    /** The job fits its cluster, but other jobs hold slots that it needs. */
    WAITING,
    /** Its subtasks are being built, restored and opened. */
    STARTING,
    RUNNING,
    /** It failed or was rescaled, and is about to resume from its last checkpoint. */
    RESTARTING,
    /** Its input ended, or it was drained. */
    FINISHED,
    /** It was stopped with its windows open. */
    STOPPED,
    CANCELLED,
    FAILED;

    /** Whether the job will never change state again. */
    public boolean hasEnded() {
        return compareTo(FINISHED) >= 0;
    }
}
