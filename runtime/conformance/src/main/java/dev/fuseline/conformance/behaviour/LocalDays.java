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
import java.time.Instant;
import java.util.List;

/** Days in a zone that changes its clocks. */
@Pipeline
record LocalDays(Stage stage, List<Instant> times) {
    record Reading(Instant time) {}

    @Source
    @EventTime(value = "time", maxDelay = "0s", late = EventTime.Late.FAIL)
    Input<Reading> readings() {
        return stage.input(List.of(times.stream().map(Reading::new).toList()));
    }

    @Transform
    @Window(size = "1d", zone = "Europe/Berlin")
    String days(TimeWindow day, @Count long hours) {
        return row(day.startTime(), hours);
    }

    @Sink
    Output<String> results() {
        return stage.results();
    }
}
