package dev.fuseline.benchmarks.core;

import dev.fuseline.benchmarks.harness.Generator;

/** The gap windows workload: 10,000 users at a time, each of whom clicks about 20 times in 20 seconds and leaves. */
public final class Clicks {
    public static final long GAP_MILLIS = 10_000;

    private static final int ACTIVE_USERS = 10_000;
    private static final int CLICKS_PER_USER = 20;

    public record Click(long user, long time) {}

    private Clicks() {}

    public static Click at(long index) {
        long user = index / CLICKS_PER_USER + Generator.below(Generator.random(index), ACTIVE_USERS);
        return new Click(user, timeAt(index));
    }

    /** Returns a time after which this user no longer clicks. */
    public static long departure(long user) {
        return timeAt((user + 1) * CLICKS_PER_USER);
    }

    /** Times are multiples of 3, so no two lie exactly one gap apart, where the engines' rules differ. */
    private static long timeAt(long index) {
        return index / 30 * 3;
    }
}
