package dev.fuseline.conformance.engine;

import dev.fuseline.Accumulator;
import dev.fuseline.BroadcastState;
import dev.fuseline.Count;
import dev.fuseline.CountDistinct;
import dev.fuseline.EventTime;
import dev.fuseline.InTimeOrder;
import dev.fuseline.Join;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.KeyContext;
import dev.fuseline.Max;
import dev.fuseline.Mean;
import dev.fuseline.Min;
import dev.fuseline.OnTimer;
import dev.fuseline.Parallelism;
import dev.fuseline.Partition;
import dev.fuseline.Pipeline;
import dev.fuseline.Records;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.State;
import dev.fuseline.Sum;
import dev.fuseline.TimeWindow;
import dev.fuseline.Timestamp;
import dev.fuseline.Top;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.Within;
import dev.fuseline.io.Input;
import dev.fuseline.io.Output;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A pipeline with every kind of stored state, whose output does not depend on the order of arrival. A stored checkpoint
 * of it must open in every later release, so its operators and types may be added to but never changed.
 *
 * @param input numbers as text, from 0 up, ascending within each sequence
 * @param output takes every result
 * @param summary takes the totals at the end, and the ticks
 * @param lookups answers the asynchronous map
 */
@Pipeline
record EveryState(
        Input<String> input,
        Output<String> output,
        Output<String> summary,
        Function<Long, CompletionStage<Long>> lookups,
        int pauseMicros) {
    private static final long END_OF_TIME = 1L << 50;

    enum Kind {
        VIEW,
        BUY
    }

    record Event(long id, long time, String user, int item, Kind kind) {}

    static final class Trail {
        long digest;
        long lastTime;
        List<Integer> items = new ArrayList<>();
    }

    static final class Tally {
        long value;
    }

    static final class Squares implements Accumulator<Event, Squares> {
        long sum;

        @Override
        public void add(Event event) {
            sum += (long) event.item() * event.item();
        }

        @Override
        public void merge(Squares other) {
            sum += other.sum;
        }
    }

    @Source
    Input<String> lines() {
        return input;
    }

    @Transform
    @EventTime(value = "time", maxDelay = "200ms")
    Event events(String line) {
        long id = Long.parseLong(line);
        if (pauseMicros > 0) {
            LockSupport.parkNanos(pauseMicros * 1000L);
        }
        long mixed = (id * 0x9E3779B97F4A7C15L) >>> 20;
        long delay = id % 97 == 96 ? 900 : mixed % 150;
        Kind kind = mixed / 7 % 3 == 0 ? Kind.BUY : Kind.VIEW;
        return new Event(id, 10_000 + id * 10 - delay, "user" + mixed / 31 % 13, (int) (mixed / 1009 % 17), kind);
    }

    @Transform(from = "events.late")
    String late(Event event) {
        return "late " + event.id();
    }

    @Transform(from = "events")
    @KeyBy("user")
    String running(@Key String user, @Count long count) {
        return "running " + user + " " + count;
    }

    @Transform(from = "events")
    @KeyBy("user")
    @InTimeOrder
    void trails(Event event, @State(ttl = "400ms") Trail trail, KeyContext key, Consumer<String> out) {
        key.cancelEventTimer(trail.lastTime + 250);
        key.setEventTimer(event.time() + 250);
        trail.lastTime = event.time();
        trail.digest = trail.digest * 31 + event.id();
        trail.items.add(event.item());
        out.accept("trails " + event.id() + " " + trail.digest);
    }

    @OnTimer("trails")
    void quiet(@Key String user, @Timestamp long time, @State Trail trail, Consumer<String> out) {
        out.accept("quiet " + user + " " + time + " " + trail.items);
    }

    @Transform(from = "events")
    @KeyBy("item")
    @Window(size = "700ms")
    String tumbling(
            @Key int item,
            TimeWindow window,
            @Sum("id") long sum,
            @Min("user") String first,
            @Mean("id") double mean,
            @CountDistinct("user") long users) {
        return "tumbling " + List.of(item, window.start(), sum, first, mean, users);
    }

    @Transform(from = "events")
    @KeyBy({"user", "kind"})
    @Window(size = "2s", slide = "500ms")
    String sliding(
            @Key String user,
            @Key Kind kind,
            TimeWindow window,
            @Top(by = "item", n = 2) List<Event> top,
            Squares all) {
        return "sliding " + List.of(user, kind, window.start(), ids(top), all.sum);
    }

    @Transform(from = "events")
    @KeyBy("user")
    @Window(gap = "200ms")
    String sessions(@Key String user, TimeWindow window, @Records List<Event> events) {
        return "sessions " + List.of(user, window.start(), window.end(), ids(events));
    }

    @Transform(from = "events")
    @KeyBy("item")
    @Window(count = 7)
    String sevens(@Key int item, @Count long count) {
        return "sevens " + item + " " + count;
    }

    @Transform(from = "events")
    @KeyBy("user")
    @Window(untilEnd = true)
    String totals(@Key String user, @Count long count, @Max("id") long last) {
        return "totals " + List.of(user, count, last);
    }

    @Transform(from = "events")
    void views(Event event, Consumer<Event> out, Consumer<Event> buys, Consumer<Event> rare) {
        (event.kind() == Kind.VIEW ? out : buys).accept(event);
        if (event.id() % 41 == 0) {
            rare.accept(event);
        }
    }

    @Transform
    @Within(lower = "0s", upper = "300ms")
    String interval(
            @Join(from = "views", key = "user") Event view,
            @Join(from = "views.buys", key = "user") @Nullable Event buy) {
        return "interval " + view.id() + " " + (buy == null ? "none" : buy.id());
    }

    @Transform
    @Window(size = "600ms")
    String windowed(
            @Join(from = "views", key = "item") Event view, @Join(from = "views.buys", key = "item") Event buy) {
        return "windowed " + view.id() + " " + buy.id();
    }

    @Transform
    String history(
            @Join(
                            from = "views.rare",
                            key = {"user", "item"})
                    Event rare,
            @Join(
                            from = "views.buys",
                            key = {"user", "item"})
                    Event buy) {
        return "history " + rare.id() + " " + buy.id();
    }

    @Transform(name = "rules", from = "views.rare")
    @Partition(Partition.Mode.BROADCAST)
    void learn(Event rule, @BroadcastState Tally rules) {
        rules.value += rule.id();
    }

    @Transform(name = "rules", from = "views.buys")
    @KeyBy("item")
    void apply(Event buy, @State Tally buys, KeyContext key, Consumer<String> out) {
        buys.value++;
        key.setEventTimer(END_OF_TIME);
    }

    @OnTimer("rules")
    void judge(@Key int item, @BroadcastState Tally rules, @State Tally buys, Consumer<String> out) {
        out.accept("rules " + List.of(item, rules.value, buys.value));
    }

    @Transform(from = "views.rare")
    CompletionStage<String> lookup(Event event) {
        return lookups.apply(event.id()).thenApply(answer -> "lookup " + answer);
    }

    // Ends long before the other source, so most checkpoints are of a job that has partly finished.
    @Source
    @Parallelism(1)
    boolean ticks(@State Tally next, Consumer<String> out) {
        out.accept("ticks " + next.value);
        return ++next.value < 50;
    }

    @Sink(
            from = {
                "late",
                "running",
                "trails",
                "tumbling",
                "sliding",
                "sessions",
                "sevens",
                "interval",
                "windowed",
                "history",
                "rules",
                "lookup"
            })
    Output<String> results() {
        return output;
    }

    @Sink(from = {"totals", "ticks"})
    Output<String> summaries() {
        return summary;
    }

    private static List<Long> ids(List<Event> events) {
        return events.stream().map(Event::id).sorted().toList();
    }
}
