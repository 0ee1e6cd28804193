package dev.fuseline.conformance.behaviour;

import static dev.fuseline.conformance.behaviour.Stage.row;

import dev.fuseline.Count;
import dev.fuseline.EventTime;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.TimeWindow;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.io.Input;
import dev.fuseline.io.Output;

/** Event time set by a parsing transform, with less delay allowed than the input has. */
@Pipeline
record Lateness(Stage stage) {
    record Tick(int id, long time) {}

    @Source
    Input<Event> events() {
        return stage.events(1);
    }

    @Transform
    @EventTime(value = "time", maxDelay = "20ms")
    Tick ticks(Event event) {
        return new Tick(event.id(), event.time());
    }

    @Transform
    @Window(size = "100ms")
    String onTime(TimeWindow window, @Count long count) {
        return row("on-time", window.start(), count);
    }

    @Transform(from = "ticks.late")
    String late(Tick tick) {
        return row("late", tick.id());
    }

    @Sink(from = {"onTime", "late"})
    Output<String> results() {
        return stage.results();
    }
}
