package dev.fuseline.runtime.exchange;

/**
 * Chooses how many records to handle in one go: as many as allowed while that is quick, fewer when it is slow. A thread
 * sees barriers, timers and requests to stop only between two goes.
 */
public final class Pace {
    private static final int FIRST_SIZE = 16;
    private static final int GROWTH = 4;
    private static final long QUICK_NANOS = 5_000_000;
    private static final long SLOW_NANOS = 40_000_000;

    private final int max;
    private int size;
    private boolean wasSlow;

    public Pace(int max) {
        this.max = max;
        this.size = Math.min(FIRST_SIZE, max);
    }

    public int size() {
        return size;
    }

    /** Learns from one go, and returns whether the size has changed. */
    public boolean adjust(int records, long nanos) {
        int before = size;
        boolean slow = nanos > SLOW_NANOS;
        // One slow go may be a pause of the collector or a window that fired.
        if (slow && wasSlow && records > 0) {
            size = (int) Math.max(1, Math.min(size, records * (SLOW_NANOS / 2) / nanos));
        } else if (records >= size && nanos < QUICK_NANOS) {
            size = (int) Math.min(max, (long) size * GROWTH);
        }
        wasSlow = slow;
        return size != before;
    }
}
