package unusual;

import static dev.fuseline.conformance.compiler.Seen.see;

import dev.fuseline.*;
import dev.fuseline.io.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.stream.*;

record Tick(String key, long time) {}

interface Ticks {
    @Source @EventTime(value = "time", maxDelay = "1s", late = EventTime.Late.FAIL)
    default List<Tick> ticks() { return List.of(new Tick("a", 1), new Tick("a", 12), new Tick("b", 15)); }
}

@Pipeline class EveryKindOfTime {
    static final String EXPECTED = "-3600000 | 0 | 1000 | 2000 | 3000 | 4000";
    record Holder(Long millis) {}
    record Outer(Holder holder) {}
    @Source @EventTime List<Instant> instants() { return List.of(Instant.ofEpochSecond(1)); }
    @Source @EventTime List<OffsetDateTime> offsets() { return List.of(Instant.ofEpochSecond(2).atOffset(ZoneOffset.MAX)); }
    @Source @EventTime List<ZonedDateTime> zoned() { return List.of(Instant.ofEpochSecond(3).atZone(ZoneId.of("Asia/Tokyo"))); }
    @Source @EventTime(zone = "+01:00") List<LocalDate> dates() { return List.of(LocalDate.EPOCH); }
    @Source @EventTime List<LocalDateTime> locals() { return List.of(LocalDate.EPOCH.atStartOfDay()); }
    @Source @EventTime("holder.millis") List<Outer> nested() { return List.of(new Outer(new Holder(4000L))); }
    @Sink(from = {"instants", "offsets", "zoned", "dates", "locals", "nested"}) void keep(Object any, @Timestamp Long time) { see(time); }
}

@Pipeline class ParserWithSideOutput {
    static final String EXPECTED = "0 1 | 5000 1 | bad x | late 1";
    @Source List<String> lines() { return List.of("2", "x", "5000", "1"); }
    @Transform boolean filled(String line) { return !line.isEmpty(); }
    @Transform @EventTime(maxDelay = "0s", maxAhead = "1d") void parse(String line, LongConsumer out, Consumer<String> bad) {
        if (line.equals("x")) { bad.accept("bad " + line); } else { out.accept(Long.parseLong(line)); }
    }
    @Transform @Window(size = "1s") String count(TimeWindow window, @Count long n) { return window.start() + " " + n; }
    @Transform(from = "parse.late") String late(long time) { return "late " + time; }
    @Transform(from = "parse.rejected") String early(Rejected row) { return row.reason(); }
    @Sink(from = {"count", "parse.bad", "late", "early"}) void keep(String text) { see(text); }
}

@Pipeline class TwoParsersOfOneSource {
    static final String EXPECTED = "1 | 10";
    @Source List<Long> numbers() { return List.of(1L); }
    @Transform @EventTime boolean plain(long n) { return true; }
    @Transform(from = "numbers") @EventTime Optional<Long> tenfold(long n) { return Optional.of(10 * n); }
    @Sink(from = {"plain", "tenfold"}) void keep(long n, @Timestamp long time) { see(time); }
}

@Pipeline class WindowAsRecord implements Ticks {
    static final String EXPECTED = "0 9 | 10 19";
    @Transform(from = "ticks") @Window(size = "10ms") TimeWindow bounds(TimeWindow window) { return window; }
    @Sink void keep(TimeWindow window, @Timestamp Instant time) { see(window.start() + " " + time.toEpochMilli()); }
}

@Pipeline class WindowsOnWindows implements Ticks {
    static final String EXPECTED = "6 | quiet a | quiet b";
    @Transform(from = "ticks") @KeyBy("key") @Window(size = "10ms", slide = "5ms")
    void sliding(@Key String key, @Count long n, Consumer<Tick> out, Subtask subtask, Metrics metrics) { out.accept(new Tick(key, n)); }
    @Transform @KeyBy("key") @Window(gap = "1m")
    @Nullable Long session(@Key String key, @Sum("time") long n, Consumer<String> quiet) { quiet.accept("quiet " + key); return n; }
    @Transform @InTimeOrder @Window(count = 2) Optional<Long> pairs(@Sum long n, @Timestamp long time) { return Optional.of(n); }
    @Sink(from = {"pairs", "session.quiet"}) void keep(Object any) { see(any); }
}

@Pipeline class TimersThatEmit implements Ticks {
    static final String EXPECTED = "a 100 2 | b 100 1 | side a | side b";
    static class Memory { int n; }
    static class Box<T> { T value; }
    @Transform(from = "ticks") @KeyBy("key") @InTimeOrder
    void watch(Tick tick, @State(ttl = "1h") Memory memory, KeyContext key) { memory.n++; key.setEventTimer(100); }
    @OnTimer("watch") String fire(@Key String key, @Timestamp Instant time, @State Memory memory, @State Box<String> spare, Consumer<String> side) {
        side.accept("side " + key);
        return key + " " + time.toEpochMilli() + " " + memory.n;
    }
    @OnTimer(value = "watch", clock = true) static void never(Consumer<String> side, KeyContext key) { side.accept("wrong"); }
    @Sink(from = {"watch", "watch.side"}) void keep(String text) { see(text); }
}

@Pipeline class TimerInSink {
    static final String EXPECTED = "7 at 7";
    @Source @EventTime LongStream times() { return LongStream.of(7); }
    @Sink @KeyBy void watch(long time, KeyContext key) { key.setEventTimer(time); }
    @OnTimer("watch") void fire(@Key Long key, @Timestamp long time) { see(key + " at " + time); }
}

@Pipeline class OrderedPairOfInputs implements Ticks {
    static final String EXPECTED = "a 1 | a 12 | a text 1 | b 15";
    static class Memory { int n; }
    @Source @EventTime("length") List<Word> words() { return List.of(new Word("a", 5)); }
    record Word(String text, long length) {}
    @Sink(from = "ticks") @KeyBy("key") @InTimeOrder void both(Tick tick, @State Memory memory) { memory.n++; see(tick.key() + " " + tick.time()); }
    @Sink(from = "words") @KeyBy("text") void both(Word word, @State Memory memory) { see(word.text() + " text " + memory.n); }
}

@Pipeline class OrderedRunningAggregate implements Ticks {
    static final String EXPECTED = "1 | 13 | 28";
    @Sink(from = "ticks") @InTimeOrder void keep(@Sum("time") long sum) { see(sum); }
}

@Pipeline class BroadcastBesideOrder implements Ticks {
    static final String EXPECTED = "1 | 12 | 15";
    static class Rules { final Set<String> names = new HashSet<>(); }
    @Source List<String> names() { return List.of("a"); }
    @Transform(from = "names") @Partition(Partition.Mode.BROADCAST) void both(String name, @BroadcastState Rules rules) { rules.names.add(name); }
    @Transform(from = "ticks") @KeyBy("key") @InTimeOrder long both(Tick tick, @BroadcastState Rules rules) { return tick.time(); }
    @Sink void keep(long n, @Timestamp long time) { see(time); }
}

@Pipeline class JoinsOfPrimitives {
    static final String EXPECTED = "all 2 | group 1 [1] [] | group 2 [2] [2] | group 3 [] [3] | near 1 null | near 2 2 | outer 1 null | outer 2 2 | outer null 3";
    @Source @EventTime LongStream left() { return LongStream.of(1, 2); }
    @Source @EventTime List<Long> right() { return List.of(2L, 3L); }
    @Sink void all(@Join(from = "left") long a, @Join(from = "right") long b, @Timestamp long time) { see("all " + a); }
    @Sink @Within(lower = "0s", upper = "0s") void near(@Join(from = "left") Long a, @Join(from = "right") @Nullable Long b) { see("near " + a + " " + b); }
    @Sink @Window(gap = "1s") void outer(@Join(from = "left") @Nullable Number a, @Join(from = "right") @Nullable Object b) { see("outer " + a + " " + b); }
    @Sink @Window(untilEnd = true) void group(@Join(from = "left") List<Long> a, @Key long key, @Join(from = "right") List<? extends Long> b) { see("group " + key + " " + a + " " + b); }
}

@Pipeline class SelfJoinOfUnions implements Ticks {
    static final String EXPECTED = "12";
    @Transform @Window(size = "10ms", slide = "5ms") void pairs(
            @Join(from = {"ticks", "ticks"}, key = {"key", "time"}) Tick a, @Join(from = "ticks", key = {"key", "time"}) Tick b,
            @Key String key, @Key long time, TimeWindow window, @Timestamp Instant end, IntConsumer out) { out.accept(1); }
    @Sink @Window(untilEnd = true) void keep(@Sum int n) { see(n); }
}

@Pipeline class AsyncKeepsTime implements Ticks {
    static final String EXPECTED = "0 1 | 10 2";
    @Transform(from = "ticks") @InFlight(max = 1, timeout = "1m", ordered = false)
    static CompletableFuture<? extends String> later(Tick tick, @Timestamp long time) { return CompletableFuture.supplyAsync(tick::key); }
    @Sink @Window(size = "10ms") void keep(TimeWindow window, @Count long n) { see(window.start() + " " + n); }
}

@Pipeline class DurationsFromFields {
    static final String EXPECTED = "0 2";
    private final Duration pipelines;
    private final Duration size;
    DurationsFromFields() { this(Duration.ofSeconds(1), Duration.ofMillis(10)); }
    DurationsFromFields(@Param Duration pipelines, @Param Duration size) { this.pipelines = pipelines; this.size = size; }
    Duration size() { return size; }
    @Source @EventTime(maxDelay = "${pipelines}", idleAfter = "${pipelines}", late = EventTime.Late.DROP) List<Long> times() { return List.of(5L, 1L); }
    @Sink @Window(size = "${size}", slide = "${size}") void keep(TimeWindow window, @Count long n) { see(window.start() + " " + n); }
}
