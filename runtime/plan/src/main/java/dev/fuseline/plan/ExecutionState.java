package dev.fuseline.plan;

/** Where a subtask is in its life. */
public enum ExecutionState {
    /** Planned, and nothing more. */
    CREATED,
    /** Waiting for its job to get slots. */
    SCHEDULED,
    /** In a slot, opening its operators and restoring their state. */
    INITIALIZING,
    RUNNING,
    FINISHED,
    CANCELED,
    FAILED
}
