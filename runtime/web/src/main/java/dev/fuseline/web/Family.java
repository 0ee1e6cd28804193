package dev.fuseline.web;

import dev.fuseline.runtime.metrics.Metric;

/** The metrics that {@code /metrics} serves. A counter's name ends in "_total". */
enum Family {
    SLOTS("slots", "Slots of the cluster."),
    FREE_SLOTS("free_slots", "Slots that no job holds."),
    JOB_STATE("job_state", "1 for the state that the job is in, 0 for the others."),
    RESTARTS("restarts_total", "Restarts from a checkpoint."),
    CHECKPOINTS("checkpoints_total", "Completed checkpoints."),
    CHECKPOINT_SIZE("last_checkpoint_bytes", "Size of the last checkpoint."),
    CHECKPOINT_DURATION("last_checkpoint_duration_seconds", "Time from the last checkpoint's start to its end."),
    CHECKPOINT_TIME("last_checkpoint_timestamp_seconds", "When the last checkpoint was completed."),
    TASK_RECORDS_IN("task_records_in_total", "Records that the chain took from its channels or, at a source, read."),
    TASK_RECORDS_OUT("task_records_out_total", "Records that the chain sent into its channels."),
    BUSY("task_busy_seconds_total", "Time that the chain spent working."),
    BACKPRESSURED("task_backpressured_seconds_total", "Time that the chain waited for room downstream."),
    IDLE("task_idle_seconds_total", "Time that the chain waited for input."),
    MEMORY("task_memory_bytes", "What the chain's tables and buffers take of its slot's memory."),
    STATE_SIZE("task_checkpoint_bytes", "The chain's share of the last checkpoint."),
    WATERMARK("task_watermark_seconds", "The chain's watermark, in seconds since the epoch."),
    RECORDS_IN("records_in_total", "Records that the operator took."),
    RECORDS_OUT("records_out_total", "Records that the operator emitted, on all its outputs."),
    LATE("late_records_total", "Records that came too late, whether dropped or diverted."),
    REJECTED("rejected_records_total", "Rows that could not be read."),
    USER_COUNTER("user_counter_total", "A counter of the pipeline's own."),
    USER_GAUGE("user_gauge", "A gauge of the pipeline's own.");

    private static final String COUNTER_SUFFIX = "_total";

    /** The name as the Prometheus client wants it, which adds a counter's suffix itself. */
    final String baseName;

    final boolean isCounter;
    final String help;

    Family(String name, String help) {
        this.isCounter = name.endsWith(COUNTER_SUFFIX);
        this.baseName = "fuseline_" + name.replace(COUNTER_SUFFIX, "");
        this.help = help;
    }

    static Family of(Metric.Kind kind) {
        return switch (kind) {
            case COUNTER -> USER_COUNTER;
            case GAUGE -> USER_GAUGE;
            case LATE -> LATE;
            case REJECTED -> REJECTED;
            case RECORDS_IN -> RECORDS_IN;
            case RECORDS_OUT -> RECORDS_OUT;
        };
    }
}
