package dev.fuseline.processor.model;

import org.jspecify.annotations.Nullable;

/**
 * A join of two keyed inputs whose keys have the same types, boxing aside. It is a window join if the operator has a
 * window (never a counted one), an interval join if it has bounds, and else joins all history.
 */
public record JoinSpec(Side first, Side second, @Nullable Bounds within) {
    /** What the parameter of one side receives. Either both sides are lists, which needs a window, or neither is. */
    public enum Side {
        /** One record. */
        SINGLE,
        /** One record, or null beside a record of the other side that has no partner. Needs a window or bounds. */
        NULLABLE,
        /** All the side's records in a window. */
        LIST
    }

    /** Inclusive bounds on the second's time minus the first's. */
    public record Bounds(DurationSpec lower, DurationSpec upper) {}

    public boolean isCoGroup() {
        return first == Side.LIST;
    }
}
