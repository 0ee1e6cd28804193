package dev.fuseline.testing;

import java.time.Instant;

/**
 * A record and its event time.
 *
 * @param time in epoch milliseconds, or {@link #NO_TIME}
 */
public record Timestamped<T>(T value, long time) {
    /** The time of a record on an output without event time. */
    public static final long NO_TIME = Long.MIN_VALUE;

    public static <T> Timestamped<T> at(long time, T value) {
        return new Timestamped<>(value, time);
    }

    public static <T> Timestamped<T> at(Instant time, T value) {
        return at(time.toEpochMilli(), value);
    }

    @Override
    public String toString() {
        return time == NO_TIME ? String.valueOf(value) : value + " at " + time;
    }
}
