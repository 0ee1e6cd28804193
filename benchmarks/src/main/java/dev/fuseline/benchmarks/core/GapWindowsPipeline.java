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
import dev.fuseline.benchmarks.core.Clicks.Click;
import dev.fuseline.benchmarks.engines.Cursor;
import dev.fuseline.benchmarks.engines.Measured;
import java.util.function.Consumer;

/** The clicks of each user in session windows. */
@Pipeline
public class GapWindowsPipeline extends Measured {
    public GapWindowsPipeline(@Param long records) {
        super(records);
    }

    @Source
    @EventTime(value = "time", maxDelay = "0s", late = EventTime.Late.FAIL)
    boolean clicks(Consumer<Click> out, @State Cursor cursor, Subtask subtask) {
        return cursor.poll(records, Clicks::at, subtask, out);
    }

    @Transform
    @KeyBy("user")
    @Window(gap = Clicks.GAP_MILLIS + "ms")
    WindowCount counts(@Key long user, TimeWindow window, @Count long clicks) {
        return new WindowCount(user, window.start(), clicks);
    }

    @Sink
    void fold(WindowCount count) {
        count.addTo(results);
    }
}
