package dev.fuseline.processor.model;

import org.jspecify.annotations.Nullable;

/** How a window groups records. Sizes, slides and gaps are positive. */
public sealed interface WindowSpec {
    /**
     * A tumbling window, whose slide equals its size, or a sliding one. The slide may exceed the size.
     *
     * @param zone if present, size and slide are whole days, which are that zone's, and the offset is zero
     */
    record Sliding(
            DurationSpec size,
            DurationSpec slide,
            DurationSpec offset,
            @Nullable String zone,
            boolean clock) implements WindowSpec {}

    /** A window that a silence ends. */
    record Session(DurationSpec gap, boolean clock) implements WindowSpec {}

    /** A window of so many records. Its results carry event time if its input does. */
    record Counted(long count) implements WindowSpec {}

    /** One window for each key, which the end of the input closes. */
    record UntilEnd() implements WindowSpec {}

    /** Whether windows have bounds in time, be it the clock's or event time. */
    default boolean hasBounds() {
        return this instanceof Sliding || this instanceof Session;
    }

    /** Whether windows follow the clock. */
    default boolean clock() {
        return false;
    }
}
