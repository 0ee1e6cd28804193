package dev.fuseline.benchmarks.core;

import dev.fuseline.Count;
import dev.fuseline.EventTime;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Param;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.State;
import dev.fuseline.Subtask;
import dev.fuseline.TimeWindow;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.benchmarks.core.Bids.Bid;
import dev.fuseline.benchmarks.engines.Cursor;
import dev.fuseline.benchmarks.engines.Measured;
import java.util.function.Consumer;

/** The bids on each auction in sliding windows. */
@Pipeline
public class SlidingPipeline extends Measured {
    public SlidingPipeline(@Param long records) {
        super(records);
    }

    @Source
    @EventTime(value = "time", maxDelay = "0s", late = EventTime.Late.FAIL)
    boolean bids(Consumer<Bid> out, @State Cursor cursor, Subtask subtask) {
        return cursor.poll(records, Bids::at, subtask, out);
    }

    @Transform
    @KeyBy("auction")
    @Window(size = Bids.WINDOW_MILLIS + "ms", slide = Bids.SLIDE_MILLIS + "ms")
    WindowCount counts(@Key long auction, TimeWindow window, @Count long bids) {
        return new WindowCount(auction, window.start(), bids);
    }

    @Sink
    void fold(WindowCount count) {
        count.addTo(results);
    }
}
