package dev.fuseline.conformance.behaviour;

import static dev.fuseline.conformance.behaviour.Stage.row;

import dev.fuseline.Accumulator;
import dev.fuseline.Count;
import dev.fuseline.CountDistinct;
import dev.fuseline.EventTime;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Max;
import dev.fuseline.Mean;
import dev.fuseline.Min;
import dev.fuseline.Pipeline;
import dev.fuseline.Records;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Sum;
import dev.fuseline.TimeWindow;
import dev.fuseline.Timestamp;
import dev.fuseline.Top;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.io.Input;
import dev.fuseline.io.Output;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every kind of event-time window over one source, and every aggregate. */
@Pipeline
record TimeWindows(Stage stage) {
    record Subtotal(String key, long sum) {}

    static final class Squares implements Accumulator<Event, Squares> {
        long total;

        @Override
        public void add(Event event) {
            total += (long) event.value() * event.value();
        }

        @Override
        public void merge(Squares other) {
            total += other.total;
        }
    }

    @Source
    @EventTime(value = "time", maxDelay = Event.MAX_DELAY, late = EventTime.Late.FAIL)
    Input<Event> events() {
        return stage.events(1);
    }

    @Transform(from = "events")
    @KeyBy("key")
    @Window(size = "200ms")
    String tumbling(
            @Key String key,
            TimeWindow window,
            @Count long count,
            @Sum("value") long sum,
            @Min("value") int min,
            @Max("bonus") @Nullable Integer bestBonus,
            @Mean("value") double mean,
            @CountDistinct("value") long distinct) {
        return row("tumbling", key, window.start(), count, sum, min, bestBonus, Math.round(mean * count), distinct);
    }

    @Transform(from = "events")
    @KeyBy("key")
    @Window(size = "300ms", slide = "70ms")
    String sliding(@Key String key, TimeWindow window, @Sum("bonus") long bonus, Squares squares) {
        return row("sliding", key, window.end(), bonus, squares.total);
    }

    @Transform(from = "events")
    @KeyBy({"key", "value"})
    @Window(size = "1s", offset = "250ms")
    String shifted(@Key String key, @Key int value, @Timestamp long time, @Count int count) {
        return row("shifted", key, value, time, count);
    }

    @Transform(from = "events")
    @KeyBy("key")
    @Window(gap = "25ms")
    String sessions(@Key String key, TimeWindow window, @Records List<Event> events) {
        return row(
                "session",
                key,
                window.start(),
                window.end(),
                events.stream().map(Event::id).sorted().toList());
    }

    @Transform(from = "events")
    @Window(size = "500ms")
    String best(TimeWindow window, @Top(by = "value", n = 3) List<Event> top) {
        return row("best", window.start(), top.stream().map(Event::id).toList());
    }

    @Transform(from = "events")
    @KeyBy("key")
    @Window(size = "100ms")
    Subtotal subtotals(@Key String key, @Sum("value") long sum) {
        return new Subtotal(key, sum);
    }

    @Transform
    @KeyBy("key")
    @Window(size = "400ms")
    String peaks(@Key String key, TimeWindow window, @Max("sum") long peak) {
        return row("peak", key, window.start(), peak);
    }

    @Sink(from = {"tumbling", "sliding", "shifted", "sessions", "best", "peaks"})
    Output<String> results() {
        return stage.results();
    }
}
