package dev.fuseline.plan;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The values that a duration in an annotation may have, whether javac sees it or a parameter brings it at launch. */
public enum DurationRange {
    ANY("a whole number of milliseconds"),
    NOT_NEGATIVE("zero or more"),
    POSITIVE("above zero"),
    WHOLE_DAYS("a whole number of days, because the window has a zone");

    private static final long DAY = 86_400_000;

    /** Far above any use, and low enough that adding a few durations to a time cannot overflow. */
    private static final Duration LONGEST = Duration.ofDays(365_000);

    private final String expected;

    DurationRange(String expected) {
        this.expected = expected;
    }

    /** Writes a duration as an annotation would, in the largest unit that holds it whole. */
    public static String text(long millis) {
        long[] sizes = {DAY, 3_600_000, 60_000, 1_000};
        for (int i = 0; i < sizes.length; i++) {
            if (millis != 0 && millis % sizes[i] == 0) {
                return millis / sizes[i] + "dhms".substring(i, i + 1);
            }
        }
        return millis + "ms";
    }

    /** Null if the duration is in range, else what it must be, as in "above zero". */
    public @Nullable String violation(Duration duration) {
        if (duration.compareTo(LONGEST) > 0 || duration.compareTo(LONGEST.negated()) < 0) {
            return "no longer than " + LONGEST.toDays() + "d";
        }
        if (!duration.equals(Duration.ofMillis(duration.toMillis()))) {
            return ANY.expected;
        }
        long millis = duration.toMillis();
        boolean accepted = this == ANY
                || (this == NOT_NEGATIVE && millis >= 0)
                || (this == POSITIVE && millis > 0)
                || (this == WHOLE_DAYS && millis > 0 && millis % DAY == 0);
        return accepted ? null : expected;
    }
}
