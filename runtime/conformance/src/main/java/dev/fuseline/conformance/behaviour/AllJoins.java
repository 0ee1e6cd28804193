package dev.fuseline.conformance.behaviour;

import static dev.fuseline.conformance.behaviour.Stage.row;

import dev.fuseline.Count;
import dev.fuseline.EventTime;
import dev.fuseline.Join;
import dev.fuseline.Key;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.TimeWindow;
import dev.fuseline.Timestamp;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.Within;
import dev.fuseline.io.Input;
import dev.fuseline.io.Output;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every kind of join between two sources. */
@Pipeline
record AllJoins(Stage stage) {
    @Source
    @EventTime(value = "time", maxDelay = Event.MAX_DELAY, late = EventTime.Late.FAIL)
    Input<Event> left() {
        return stage.events(1);
    }

    @Source
    @EventTime(value = "time", maxDelay = Event.MAX_DELAY, late = EventTime.Late.FAIL)
    Input<Event> right() {
        return stage.events(2);
    }

    @Transform
    @Window(size = "20ms")
    String inWindow(@Join(from = "left", key = "key") Event a, @Join(from = "right", key = "key") Event b) {
        return row("window", a.id(), b.id());
    }

    @Transform
    @Window(size = "20ms")
    String outerInWindow(
            @Join(from = "left", key = "key") @Nullable Event a, @Join(from = "right", key = "key") @Nullable Event b) {
        return row("outer-window", a == null ? null : a.id(), b == null ? null : b.id());
    }

    @Transform
    @Window(size = "100ms", slide = "50ms")
    String coGroups(
            @Key String key,
            TimeWindow window,
            @Join(from = "left", key = "key") List<Event> as,
            @Join(from = "right", key = "key") List<Event> bs) {
        return row("co-group", key, window.start(), as.size(), bs.size());
    }

    @Transform
    @Within(lower = "-15ms", upper = "5ms")
    String near(
            @Join(from = "left", key = "key") Event a,
            @Join(from = "right", key = "key") Event b,
            @Timestamp long time) {
        return row("near", a.id(), b.id(), time);
    }

    @Transform
    @Within(lower = "-15ms", upper = "5ms")
    boolean[] matches(@Join(from = "left", key = "key") Event a, @Join(from = "right", key = "key") @Nullable Event b) {
        return new boolean[] {b != null};
    }

    // Misses results if the join lets the watermark overtake them.
    @Transform
    @Window(size = "250ms")
    String matchesPerWindow(TimeWindow window, @Count long count) {
        return row("matches", window.start(), count);
    }

    @Transform
    String ever(
            @Join(
                            from = "left",
                            key = {"key", "value"})
                    Event a,
            @Join(
                            from = "right",
                            key = {"key", "value"})
                    Event b) {
        return row("ever", a.id(), b.id());
    }

    @Sink(from = {"inWindow", "outerInWindow", "coGroups", "near", "matchesPerWindow", "ever"})
    Output<String> results() {
        return stage.results();
    }
}
