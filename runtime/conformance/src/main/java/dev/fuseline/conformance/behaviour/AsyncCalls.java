package dev.fuseline.conformance.behaviour;

import static dev.fuseline.conformance.behaviour.Stage.row;

import dev.fuseline.EventTime;
import dev.fuseline.InFlight;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Sum;
import dev.fuseline.TimeWindow;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.io.Input;
import dev.fuseline.io.Output;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;

/** Calls that complete out of order on other threads, in front of a window that would miss an overtaken one. */
@Pipeline
record AsyncCalls(Stage stage) {
    @Source
    @EventTime(value = "time", maxDelay = Event.MAX_DELAY, late = EventTime.Late.FAIL)
    Input<Event> events() {
        return stage.events(1);
    }

    @Transform(from = "events")
    @InFlight(max = 64, timeout = "1m")
    CompletionStage<Integer> ordered(Event event) {
        return later(event);
    }

    @Transform(from = "events")
    @InFlight(max = 64, ordered = false)
    CompletionStage<Integer> unordered(Event event) {
        return later(event);
    }

    @Transform(from = {"ordered", "unordered"})
    @Window(size = "100ms")
    String sums(TimeWindow window, @Sum long sum) {
        return row(window.start(), sum);
    }

    @Sink
    Output<String> results() {
        return stage.results();
    }

    private static CompletionStage<Integer> later(Event event) {
        return CompletableFuture.supplyAsync(
                event::value, CompletableFuture.delayedExecutor(event.id() % 4, TimeUnit.MILLISECONDS, Runnable::run));
    }
}
