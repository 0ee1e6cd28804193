package dev.fuseline.benchmarks.scale;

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
import dev.fuseline.benchmarks.core.Bids;
import dev.fuseline.benchmarks.core.Bids.Bid;
import dev.fuseline.benchmarks.core.WindowCount;
import dev.fuseline.benchmarks.engines.Cursor;
import dev.fuseline.benchmarks.engines.Measured;
import java.time.Duration;
import java.util.function.Consumer;

/** Counts 100 keys in windows that slide by 10 ms, which is 1,000 records. */
@Pipeline
class Slides extends Measured {
    static final Duration SLIDE = Duration.ofMillis(10);

    final Duration size;

    Slides(@Param long records, @Param Duration size) {
        super(records);
        this.size = size;
    }

    @Source
    @EventTime(value = "time", maxDelay = "0s", late = EventTime.Late.FAIL)
    boolean bids(Consumer<Bid> out, @State Cursor cursor, Subtask subtask) {
        return cursor.poll(records, Bids::at, subtask, out);
    }

    @Transform
    long categories(Bid bid) {
        return bid.price() % 100;
    }

    @Transform
    @KeyBy
    @Window(size = "${size}", slide = "10ms")
    WindowCount counts(@Key long category, TimeWindow window, @Count long bids) {
        return new WindowCount(category, window.start(), bids);
    }

    @Sink
    void fold(WindowCount count) {
        count.addTo(results);
    }
}
