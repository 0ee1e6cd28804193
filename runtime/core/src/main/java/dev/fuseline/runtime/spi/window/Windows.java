package dev.fuseline.runtime.spi.window;

import dev.fuseline.TimeWindow;
import dev.fuseline.runtime.spi.StoredState;
import dev.fuseline.runtime.spi.state.RowCursor;

/** The open windows of an operator, and a cursor over the results of those that close: one row for a key and window. */
public abstract class Windows extends RowCursor {
    long start;
    long end;

    /** The watermark up to which every result has been given out. */
    long passed = Long.MIN_VALUE;

    Windows() {}

    public abstract StoredState state();

    /** Moves to the next result, if a window has one that this watermark closes. */
    public abstract boolean nextResult(long watermark);

    /** When windows that follow the clock are next to be looked at. */
    public abstract long clockDeadline();

    public final TimeWindow window() {
        return new TimeWindow(start, end);
    }

    /** The event time of the current result. */
    public final long time() {
        return end - 1;
    }

    /** The watermark to pass on: no later result has this time or an earlier one. */
    public long watermark() {
        return passed;
    }

    /** The time for windows that follow the clock, which must not turn back even if the clock does. */
    public final long clock(long now) {
        return passed == Long.MAX_VALUE ? now : Math.max(now, passed + 1);
    }
}
