package dev.fuseline.conformance.behaviour;

import static dev.fuseline.conformance.behaviour.Stage.row;

import dev.fuseline.Count;
import dev.fuseline.CountDistinct;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Max;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Sum;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.io.Input;
import dev.fuseline.io.Output;

/** The aggregations that need no event time. */
@Pipeline
record UntimedWindows(Stage stage) {
    @Source
    Input<Event> events() {
        return stage.events(1);
    }

    @Transform(from = "events")
    @KeyBy("key")
    @Window(untilEnd = true)
    String totals(@Key String key, @Count long count, @Sum("value") long sum, @CountDistinct("bonus") long bonuses) {
        return row("total", key, count, sum, bonuses);
    }

    @Transform(from = "events")
    @Window(untilEnd = true)
    String overall(@Count long count, @Max("time") long newest) {
        return row("overall", count, newest);
    }

    @Transform(from = "events")
    @KeyBy("key")
    @Window(count = 7)
    String sevens(@Key String key, @Count long count) {
        return row("seven", key, count);
    }

    @Transform(from = "events")
    @KeyBy("value")
    String running(@Key int value, @Count long count, @Sum("value") long sum) {
        return row("running", value, count, sum);
    }

    @Sink(from = {"totals", "overall", "sevens", "running"})
    Output<String> results() {
        return stage.results();
    }
}
