package dev.fuseline.runtime.spi.window;

import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * Where tumbling and sliding windows lie, each known by a number. A pane is the stretch between two neighbouring
 * bounds of any windows, so there are at most two to a slide, and all its records are in the same windows.
 */
public final class WindowGrid {
    private static final long DAY = 86_400_000;
    private static final long ENDLESS = 0;

    private final long size;
    private final long slide;
    private final long offset;
    private final @Nullable ZoneId zone;

    private WindowGrid(long size, long slide, long offset, @Nullable ZoneId zone) {
        this.size = size;
        this.slide = slide;
        this.offset = offset;
        this.zone = zone;
    }

    public static WindowGrid of(long size, long slide, long offset) {
        return new WindowGrid(size, slide, Math.floorMod(offset, slide), null);
    }

    /** Windows of a zone's days, where size and slide are multiples of 24 hours. */
    public static WindowGrid ofLocalDays(long size, long slide, String zone) {
        return new WindowGrid(size, slide, 0, ZoneId.of(zone));
    }

    /** One window that holds all time. */
    public static WindowGrid untilEnd() {
        return new WindowGrid(ENDLESS, ENDLESS, 0, null);
    }

    long start(long window) {
        return bound(window, 0);
    }

    long end(long window) {
        return bound(window, size);
    }

    long firstEndingAfter(long time) {
        return lastBoundUpTo(time, size) + 1;
    }

    long paneStart(long time) {
        return size == ENDLESS
                ? Long.MIN_VALUE
                : Math.max(start(lastBoundUpTo(time, 0)), end(lastBoundUpTo(time, size)));
    }

    long paneEnd(long time) {
        return size == ENDLESS
                ? Long.MAX_VALUE
                : Math.min(start(lastBoundUpTo(time, 0) + 1), end(firstEndingAfter(time)));
    }

    /** Checkpoints hold this text, so that windows are never restored onto another grid. */
    @Override
    public String toString() {
        if (size == ENDLESS) {
            return "until the end";
        }
        return "size " + Duration.ofMillis(size) + ", slide " + Duration.ofMillis(slide)
                + (zone == null ? ", offset " + Duration.ofMillis(offset) : ", zone " + zone.getId());
    }

    private long bound(long window, long afterStart) {
        long nominal = Math.addExact(Math.multiplyExact(window, slide), offset + afterStart);
        return zone == null
                ? nominal
                : LocalDate.ofEpochDay(nominal / DAY).atStartOfDay(zone).toEpochSecond() * 1000;
    }

    /** The last window whose start plus {@code afterStart} is not after a time. */
    private long lastBoundUpTo(long time, long afterStart) {
        if (time > Long.MAX_VALUE / 2 || time < Long.MIN_VALUE / 2) {
            throw new IllegalArgumentException("no window holds the time " + time + ", which is beyond any calendar");
        }
        long window = Math.floorDiv(time - offset - afterStart, slide);
        if (zone != null) {
            while (bound(window, afterStart) > time) {
                window--;
            }
            while (bound(window + 1, afterStart) <= time) {
                window++;
            }
        }
        return window;
    }
}
