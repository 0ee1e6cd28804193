package dev.fuseline.runtime.exchange;

import java.util.Arrays;

/** The least watermark over the channels into one subtask. One thread uses it. */
public final class Watermarks {
    /** What {@link #holder} returns when no channel holds the watermark back. */
    public static final int NO_HOLDER = -1;

    private long[] times = new long[4];
    private int channels;
    private long least = Long.MIN_VALUE;
    private int holder = NO_HOLDER;

    /** Adds a channel, before any advances, and returns its number. One without event time holds nothing back. */
    public int add(boolean timed) {
        if (channels == times.length) {
            times = Arrays.copyOf(times, channels * 2);
        }
        times[channels] = timed ? Long.MIN_VALUE : Long.MAX_VALUE;
        if (timed && holder == NO_HOLDER) {
            holder = channels;
        }
        return channels++;
    }

    /** Takes a channel's watermark, {@code Long.MAX_VALUE} at its end, and returns whether the least has advanced. */
    public boolean advance(int channel, long time) {
        if (time <= times[channel]) {
            return false;
        }
        times[channel] = time;
        if (channel != holder) {
            return false;
        }
        int lowest = channel;
        for (int i = 0; i < channels; i++) {
            if (times[i] < times[lowest]) {
                lowest = i;
            }
        }
        long before = least;
        least = times[lowest];
        holder = least == Long.MAX_VALUE ? NO_HOLDER : lowest;
        return least > before;
    }

    public long least() {
        return least;
    }

    /** A channel whose watermark is the least, or {@link #NO_HOLDER}. */
    public int holder() {
        return holder;
    }
}
