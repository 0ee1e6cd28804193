package dev.fuseline.conformance.time;

import static dev.fuseline.conformance.time.Trial.assertSameElements;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fuseline.BroadcastState;
import dev.fuseline.Chain;
import dev.fuseline.EventTime;
import dev.fuseline.InTimeOrder;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.KeyContext;
import dev.fuseline.OnTimer;
import dev.fuseline.Param;
import dev.fuseline.Partition;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.State;
import dev.fuseline.Timestamp;
import dev.fuseline.Transform;
import dev.fuseline.conformance.time.Trial.Arrival;
import dev.fuseline.io.Input;
import dev.fuseline.io.Inputs;
import dev.fuseline.testing.PipelineDriver;
import dev.fuseline.testing.Timestamped;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeSet;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds keyed state, its time to live, timers, time order and broadcast state to a sequential model. */
class StatePropertyTest {
    record Seen(String key, String cause, List<Long> trail) {}

    /** Remembers the order of all that happened to a key, and sets and cancels timers as the values say. */
    static final class Trail {
        final List<Long> steps = new ArrayList<>();

        Seen onRecord(Event event, long time, KeyContext key, boolean clock) {
            steps.add(event.value());
            Seen seen = new Seen(event.name(), "record", List.copyOf(steps));
            long target = (time + 1 + Math.floorMod(event.value(), 30)) | 3;
            switch (Math.floorMod(event.value(), 7)) {
                case 0 -> key.clearState();
                case 1, 2 -> timer(key, target, clock, false);
                default -> timer(key, target, clock, true);
            }
            return seen;
        }

        Seen onTimer(String name, long time, KeyContext key, boolean clock) {
            Seen seen = new Seen(name, "timer", List.copyOf(steps));
            if (Math.floorMod(time, 3) == 0) {
                timer(key, time + 4, clock, true);
            }
            if (Math.floorMod(time, 5) == 0) {
                key.clearState();
            }
            if (Math.floorMod(time, 7) < 4) {
                steps.add(time);
            }
            return seen;
        }

        private static void timer(KeyContext key, long time, boolean clock, boolean set) {
            if (clock && set) {
                key.setClockTimer(time);
            } else if (clock) {
                key.cancelClockTimer(time);
            } else if (set) {
                key.setEventTimer(time);
            } else {
                key.cancelEventTimer(time);
            }
        }
    }

    interface Ordered {
        @Source
        @EventTime(value = "time", maxDelay = "${maxDelay}", late = EventTime.Late.DROP)
        default Input<Event> events() {
            return Inputs.queue(new LinkedBlockingQueue<>());
        }

        @Transform(from = "events")
        @KeyBy("name")
        @InTimeOrder
        default Seen follow(Event event, @State(ttl = "${ttl}") Trail trail, KeyContext key) {
            return trail.onRecord(event, event.time(), key, false);
        }

        @OnTimer("follow")
        default Seen ring(@Key String name, @Timestamp long time, @State(ttl = "${ttl}") Trail trail, KeyContext key) {
            return trail.onTimer(name, time, key, false);
        }

        @Sink(from = "follow")
        default void rows(Seen seen) {}
    }

    @Pipeline
    record Chained(@Param Duration maxDelay, @Param Duration ttl) implements Ordered {}

    @Pipeline
    @Chain(Chain.Mode.DISABLE)
    record Unchained(@Param Duration maxDelay, @Param Duration ttl) implements Ordered {}

    @Pipeline
    record ByClock(@Param Duration ttl) {
        @Source
        List<Event> events() {
            return List.of();
        }

        @Transform
        @KeyBy("id")
        Seen follow(Event event, @State(ttl = "${ttl}") Trail trail, KeyContext key) {
            return trail.onRecord(event, key.now(), key, true);
        }

        @OnTimer(value = "follow", clock = true)
        Seen ring(@Key int id, @State Trail trail, KeyContext key) {
            return trail.onTimer(Event.nameOf(id), key.now(), key, true);
        }

        @Sink(from = "follow")
        void rows(Seen seen) {}
    }

    static final class Factors {
        final Map<String, Long> byTag = new HashMap<>();
    }

    @Pipeline
    record Ruled(@Param Duration maxDelay, @Param Duration ttl) {
        @Source
        @EventTime(value = "time", maxDelay = "${maxDelay}", late = EventTime.Late.DROP)
        List<Event> events() {
            return List.of();
        }

        @Source
        List<Event> rules() {
            return List.of();
        }

        @Transform(from = "rules")
        @Partition(Partition.Mode.BROADCAST)
        void weigh(Event rule, @BroadcastState Factors factors, Consumer<Seen> out) {
            factors.byTag.put(rule.tag(), rule.value());
        }

        @Transform(from = "events")
        @KeyBy("name")
        void weigh(
                Event event, @BroadcastState Factors factors, @State(ttl = "${ttl}") Trail trail, Consumer<Seen> out) {
            trail.steps.add(factors.byTag.getOrDefault(event.tag(), 0L));
            out.accept(new Seen(event.name(), "record", trail.steps));
        }

        @Sink(from = "weigh")
        void rows(Seen seen) {}
    }

    /** One key, run by hand: its records in the order given, each after the timers that are due before it. */
    private static final class Model implements KeyContext {
        final Trail trail = new Trail();
        final TreeSet<Long> timers = new TreeSet<>();
        long lastRecord = Long.MAX_VALUE;

        static List<Timestamped<Seen>> run(List<Event> events, Duration ttl, boolean clock) {
            List<Timestamped<Seen>> out = new ArrayList<>();
            events.stream().collect(Collectors.groupingBy(Event::name)).forEach((name, ofKey) -> {
                Model key = new Model();
                for (Event event : ofKey) {
                    // The clock has reached a time before a record comes at it. The watermark has not.
                    key.fire(name, clock ? event.time() : event.time() - 1, ttl, out);
                    key.expire(clock ? event.time() + 1 : event.time(), ttl);
                    key.lastRecord = event.time();
                    out.add(Timestamped.at(event.time(), key.trail.onRecord(event, event.time(), key, false)));
                }
                key.fire(name, Long.MAX_VALUE, ttl, out);
            });
            return out;
        }

        void fire(String name, long until, Duration ttl, List<Timestamped<Seen>> out) {
            while (!timers.isEmpty() && timers.first() <= until) {
                long time = timers.pollFirst();
                expire(time, ttl);
                out.add(Timestamped.at(time, trail.onTimer(name, time, this, false)));
            }
        }

        void expire(long time, Duration ttl) {
            if (time - ttl.toMillis() > lastRecord) {
                clearState();
            }
        }

        @Override
        public void setEventTimer(long time) {
            timers.add(time);
        }

        @Override
        public void cancelEventTimer(long time) {
            timers.remove(time);
        }

        @Override
        public void setClockTimer(long time) {
            setEventTimer(time);
        }

        @Override
        public void cancelClockTimer(long time) {
            cancelEventTimer(time);
        }

        @Override
        public long now() {
            throw new AssertionError("the model passes times itself");
        }

        @Override
        public void clearState() {
            trail.steps.clear();
        }
    }

    @ParameterizedTest
    @MethodSource("dev.fuseline.conformance.time.Trial#seeds")
    void recordsAndTimersComeInTimeOrderAndStateExpires(long seed) {
        Trial trial = new Trial(seed);
        Duration maxDelay = trial.maxDelay();
        Duration ttl = trial.duration(1, 40);
        PipelineDriver driver = trial.send(
                List.of(
                        StatePropertyTest_ChainedJob.of(() -> new Chained(maxDelay, ttl)),
                        StatePropertyTest_UnchainedJob.of(() -> new Unchained(maxDelay, ttl))),
                "events");
        List<Event> sorted =
                trial.onTime("events").stream().sorted(Event.BY_TIME).toList();
        List<Timestamped<Seen>> expected = Model.run(sorted, ttl, false);

        long watermark = trial.watermark();
        assertSameElements(
                expected.stream().filter(row -> row.time() <= watermark).toList(),
                driver.timestamped("follow"),
                "up to the watermark");
        driver.advanceEventTime(trial.longAfter());
        assertSameElements(expected, driver.timestamped("follow"), "with a ttl of " + ttl);
        assertEquals(0, driver.stateEntries("follow"));
    }

    @ParameterizedTest
    @MethodSource("dev.fuseline.conformance.time.Trial#seeds")
    void clockTimersFireAtTheirTimeAndStateExpiresByTheClock(long seed) {
        Trial trial = new Trial(seed);
        Random random = trial.random;
        Duration ttl = trial.duration(1, 40);
        PipelineDriver driver = PipelineDriver.of(StatePropertyTest_ByClockJob.of(() -> new ByClock(ttl)));
        List<Event> events = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            driver.advanceClock(Duration.ofMillis(random.nextInt(8)));
            events.add(Event.of(random.nextInt(4), driver.now().toEpochMilli(), random.nextInt(200)));
            driver.send("events", events.get(i));
            if (random.nextInt(8) == 0) {
                driver.crashAndRestore(1 + random.nextInt(4));
            }
        }
        driver.advanceClock(Duration.ofSeconds(1));

        List<Seen> expected =
                Model.run(events, ttl, true).stream().map(Timestamped::value).toList();
        assertSameElements(expected, driver.output("follow"), "with a ttl of " + ttl);
        assertEquals(0, driver.stateEntries("follow"));
    }

    @ParameterizedTest
    @MethodSource("dev.fuseline.conformance.time.Trial#seeds")
    void everySubtaskSeesEveryRuleAndStateExpiresOnDisorderedRecords(long seed) {
        Trial trial = new Trial(seed).withoutRaces();
        Duration maxDelay = trial.maxDelay();
        Duration ttl = trial.duration(1, 40);
        PipelineDriver driver = trial.send(
                        List.of(StatePropertyTest_RuledJob.of(() -> new Ruled(maxDelay, ttl))), "events", "rules")
                .finish();

        List<Seen> expected = new ArrayList<>();
        Map<String, Long> factors = new HashMap<>();
        Map<String, Model> keys = new HashMap<>();
        for (Arrival arrival : trial.arrivals) {
            Event event = arrival.event();
            if (arrival.source().equals("rules")) {
                factors.put(event.tag(), event.value());
            } else if (!arrival.late()) {
                Model key = keys.computeIfAbsent(event.name(), unused -> new Model());
                key.expire(event.time(), ttl);
                key.lastRecord = key.trail.steps.isEmpty() ? event.time() : Math.max(key.lastRecord, event.time());
                key.trail.steps.add(factors.getOrDefault(event.tag(), 0L));
                expected.add(new Seen(event.name(), "record", List.copyOf(key.trail.steps)));
            }
        }
        assertEquals(expected, driver.output("weigh"));
    }
}
