package dev.fuseline.conformance.behaviour;

import static dev.fuseline.conformance.behaviour.Stage.row;

import dev.fuseline.Count;
import dev.fuseline.EventTime;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.KeyContext;
import dev.fuseline.OnTimer;
import dev.fuseline.Parallelism;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Sum;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.io.Input;
import dev.fuseline.io.Output;
import java.util.List;
import java.util.function.Consumer;

/** Everything that only the clock can set off, over an input that stays open. */
@Pipeline
record ClockDriven(Stage stage) {
    @Source
    @Parallelism(1)
    @EventTime(maxDelay = "10ms", late = EventTime.Late.FAIL, idleAfter = "50ms")
    Input<Long> times() {
        // Half of this is released, in one read.
        return stage.input(List.of(List.of(1L, 2L, 3L, 4L, 5L, 6L)));
    }

    @Transform(from = "times")
    @Window(size = "100ms")
    String idle(@Sum long sum) {
        return row("idle", sum);
    }

    @Transform(from = "times")
    @KeyBy
    @Window(size = "30ms", clock = true)
    String clocked(@Key long time, @Count long count) {
        return row("window", time, count);
    }

    @Transform(from = "times")
    @KeyBy
    void alarms(long time, KeyContext key, Consumer<String> out) {
        key.setClockTimer(key.now() + 20);
    }

    @OnTimer(value = "alarms", clock = true)
    void ring(@Key long time, Consumer<String> out) {
        out.accept(row("alarm", time));
    }

    @Sink(from = {"idle", "clocked", "alarms"})
    Output<String> results() {
        return stage.results();
    }
}
