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

    /** Notes the watermark that the operator passes on, and returns it. */
    public long pass(long watermark) {
        if (watermark != Long.MIN_VALUE && watermark != Long.MAX_VALUE) {
            floor = Math.max(floor, watermark + 1);
        }
        return watermark;
    }

    /** As {@link #pass}, but keeps back the end of time while an input without event time may still cause results. */
    public long passUnlessLast(long watermark, boolean ended) {
        if (ended || watermark != Long.MAX_VALUE) {
            return pass(watermark);
        }
        long latest = atLeast(newest);
        return latest == Long.MIN_VALUE ? latest : pass(latest - 1);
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
