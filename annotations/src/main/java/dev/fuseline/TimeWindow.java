package dev.fuseline;

import java.time.Instant;

/**
 * The bounds of a time window, which a {@link Window} method may take as a parameter.
 *
 * @param start the first epoch millisecond in the window
 * @param end the first epoch millisecond after the window
 */
public record TimeWindow(long start, long end) {
    /** Returns the first instant in the window. */
    public Instant startTime() {
        return Instant.ofEpochMilli(start);
    }

    /** Returns the first instant after the window. */
    public Instant endTime() {
        return Instant.ofEpochMilli(end);
    }
}
