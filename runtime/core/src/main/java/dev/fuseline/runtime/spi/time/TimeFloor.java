package dev.fuseline.runtime.spi.time;

import dev.fuseline.runtime.spi.TaskContext;

/** Dates the results that have no event time of their own, or one already passed, so that none is late downstream. */
public final class TimeFloor {
    private final TaskContext context;
    private long newest = Long.MIN_VALUE;
    private long floor = Long.MIN_VALUE;

    public TimeFloor(TaskContext context) {
        this.context = context;
    }

    /** Notes the time of a record that the operator reads. */
    public void see(long time) {
        newest = Math.max(newest, time);
    }

    /** Notes the watermark that the operator has passed on. */
    public void pass(long watermark) {
        if (watermark != Long.MIN_VALUE && watermark != Long.MAX_VALUE) {
            floor = watermark + 1;
        }
    }

    /** The time itself, unless the watermark has passed it. */
    public long atLeast(long time) {
        return Math.max(time, floor);
    }

    /** The newest time that the operator knows of; the clock's before it knows any. */
    public long latest() {
        long latest = atLeast(newest);
        return latest == Long.MIN_VALUE ? context.now() : latest;
    }
}
