package dev.fuseline.runtime.metrics;

/**
 * One figure of one operator in one subtask.
 *
 * @param value a {@code Double} for a gauge, else a {@code Long}
 */
public record Metric(String operator, String name, Kind kind, Number value) {
    /** Who keeps the figure, and what it means. */
    public enum Kind {
        /** A counter of the pipeline's own. */
        COUNTER,
        /** A gauge of the pipeline's own. */
        GAUGE,
        /** Records that came too late. */
        LATE,
        /** Rows that could not be read. */
        REJECTED,
        /** Records that the operator has taken. */
        RECORDS_IN,
        /** Records that the operator has emitted, on all its outputs. */
        RECORDS_OUT
    }
}
