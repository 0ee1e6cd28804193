package dev.fuseline.conformance.behaviour;

import static dev.fuseline.conformance.behaviour.Stage.row;

import dev.fuseline.BroadcastState;
import dev.fuseline.EventTime;
import dev.fuseline.InTimeOrder;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.KeyContext;
import dev.fuseline.OnTimer;
import dev.fuseline.Partition;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.State;
import dev.fuseline.Timestamp;
import dev.fuseline.Transform;
import dev.fuseline.io.Input;
import dev.fuseline.io.Output;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** State, timers and broadcast state, made deterministic by time order. */
@Pipeline
record KeyedStates(Stage stage) {
    static final long AFTER_EVERYTHING = 1_000_000;

    static final class Burst {
        long deadline = Long.MIN_VALUE;
        List<Integer> ids = new ArrayList<>();
    }

    static final class Tally {
        long count;
    }

    static final class Weights {
        Map<String, Integer> byKey = new HashMap<>();
    }

    @Source
    @EventTime(value = "time", maxDelay = Event.MAX_DELAY, late = EventTime.Late.FAIL)
    Input<Event> events() {
        return stage.events(1);
    }

    @Source
    @EventTime(value = "time", maxDelay = Event.MAX_DELAY, late = EventTime.Late.FAIL)
    Input<Event> rules() {
        return stage.events(2);
    }

    @Transform(from = "events")
    @KeyBy("key")
    @InTimeOrder
    void bursts(Event event, @State Burst burst, KeyContext key, Consumer<String> out) {
        key.cancelEventTimer(burst.deadline);
        burst.deadline = event.time() + 30;
        burst.ids.add(event.id());
        key.setEventTimer(burst.deadline);
    }

    @OnTimer("bursts")
    void quiet(@Key String name, @Timestamp long time, @State Burst burst, KeyContext key, Consumer<String> out) {
        out.accept(row("burst", name, time, burst.ids));
        key.clearState();
    }

    // Times are even and the ttl is odd, so no record falls on the moment of expiry.
    @Transform(from = "events")
    boolean even(Event event) {
        return event.time() % 2 == 0;
    }

    @Transform
    @KeyBy("key")
    @InTimeOrder
    String recent(Event event, @State(ttl = "61ms") Tally tally) {
        return row("recent", event.id(), ++tally.count);
    }

    @Transform(name = "weighted", from = "events")
    @KeyBy("key")
    void count(Event event, @State Tally tally, KeyContext key, Consumer<String> out) {
        tally.count++;
        key.setEventTimer(AFTER_EVERYTHING);
    }

    @Transform(name = "weighted", from = "rules")
    @Partition(Partition.Mode.BROADCAST)
    void weigh(Event rule, @BroadcastState Weights weights) {
        weights.byKey.merge(rule.key(), rule.value(), Math::max);
    }

    @OnTimer("weighted")
    void report(@Key String name, @State Tally tally, @BroadcastState Weights weights, Consumer<String> out) {
        out.accept(row("weighted", name, tally.count, weights.byKey.get(name)));
    }

    @Sink(from = {"bursts", "recent", "weighted"})
    Output<String> results() {
        return stage.results();
    }
}
