package dev.fuseline.conformance.time;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fuseline.runtime.Job;
import dev.fuseline.testing.DriverSetup;
import dev.fuseline.testing.PipelineDriver;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;

/**
 * One seeded run of a property test: disordered events in several sequences, sent through a random parallelism, chaining
 * and schedule, with crashes that change all three. It judges lateness itself, from the input alone.
 */
final class Trial {
    /** An event as it was sent. */
    record Arrival(String source, Event event, boolean late) {}

    final Random random;
    final List<Arrival> arrivals = new ArrayList<>();

    private final long seed;
    private long maxDelay;
    private final Map<String, Long> newest = new HashMap<>();
    private long origin;
    private long unit = 1;
    private int mostSequences = 3;
    private boolean races = true;
    private Runnable afterEachRecord = () -> {};

    Trial(long seed) {
        this.seed = seed;
        // Neighbouring seeds give java.util.Random nearly the same first numbers.
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        maxDelay = random.nextInt(3) == 0 ? 0 : random.nextInt(30);
        origin = List.of(0L, -150L, 1_700_000_000_000L).get(random.nextInt(3));
    }

    Trial(long seed, Duration maxDelay) {
        this(seed);
        this.maxDelay = maxDelay.toMillis();
    }

    /** A few seeds, or as many as {@code -Dfuseline.seeds} says. */
    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("fuseline.seeds", 24));
    }

    /** Makes times start near {@code start} and move in steps of {@code step}. */
    Trial times(long start, Duration step) {
        origin = start;
        unit = step.toMillis();
        return this;
    }

    /** Keeps each source's records in the order they were sent, for results that depend on it. */
    Trial oneSequence() {
        mostSequences = 1;
        return this;
    }

    /** Also keeps the order between sources. */
    Trial withoutRaces() {
        races = false;
        return oneSequence();
    }

    Trial afterEachRecord(Runnable action) {
        afterEachRecord = action;
        return this;
    }

    Duration maxDelay() {
        return Duration.ofMillis(maxDelay * unit);
    }

    /** Between two numbers of steps, inclusive. */
    Duration duration(int least, int most) {
        return Duration.ofMillis(unit * random.nextInt(least, most + 1));
    }

    /** Sends the events and leaves the input open. The jobs must give the same results. */
    PipelineDriver send(List<Job> jobs, String... sources) {
        DriverSetup setup = PipelineDriver.setup(anyOf(jobs));
        if (races && random.nextInt(4) > 0) {
            setup.races(seed);
        }
        Map<String, String> sourceOfSequence = new LinkedHashMap<>();
        for (String source : sources) {
            int count = 1 + random.nextInt(mostSequences);
            setup.sequences(source, count);
            for (int i = 0; i < count; i++) {
                sourceOfSequence.put(count == 1 ? source : source + "[" + i + "]", source);
            }
        }
        List<String> sequences = List.copyOf(sourceOfSequence.keySet());
        sequences.forEach(sequence -> newest.put(sequence, Long.MIN_VALUE));

        PipelineDriver driver = setup.start();
        int keys = List.of(1, 3, 12).get(random.nextInt(3));
        int crashesInHundred = List.of(0, 3, 12).get(random.nextInt(3));
        long step = 0;
        for (int left = 40 + random.nextInt(80); left > 0; left--) {
            step += random.nextInt(25) == 0 ? random.nextInt(120) : random.nextInt(4);
            String sequence = sequences.get(random.nextInt(sequences.size()));
            Event event = event(keys, origin + unit * (step - random.nextInt((int) maxDelay + 5)));
            long before = newest.get(sequence);
            boolean late = before != Long.MIN_VALUE && event.time() < before - maxDelay * unit;
            newest.put(sequence, Math.max(before, event.time()));
            arrivals.add(new Arrival(sourceOfSequence.get(sequence), event, late));
            driver.send(sequence, event);
            afterEachRecord.run();
            if (random.nextInt(100) < crashesInHundred) {
                driver.crashAndRestore(anyOf(jobs));
            }
        }
        return driver;
    }

    List<Event> onTime(String source) {
        return events(source, false);
    }

    List<Event> late(String source) {
        return events(source, true);
    }

    /** The last time that is late in every sequence. */
    long watermark() {
        long least = newest.values().stream().min(Long::compare).orElseThrow();
        return least == Long.MIN_VALUE ? least : least - maxDelay * unit - 1;
    }

    /** A time after every window, timer and bound of the events. */
    long longAfter() {
        return newest.values().stream().max(Long::compare).orElseThrow() + 10_000 * unit;
    }

    /** Asserts that two collections hold the same elements as often, and shows only those that differ. */
    static void assertSameElements(Collection<?> expected, Collection<?> actual, String what) {
        Map<Object, Integer> surplus = new LinkedHashMap<>();
        expected.forEach(element -> surplus.merge(element, -1, Integer::sum));
        actual.forEach(element -> surplus.merge(element, 1, Integer::sum));
        assertEquals(
                List.of(),
                surplus.entrySet().stream()
                        .filter(entry -> entry.getValue() != 0)
                        .map(entry -> (entry.getValue() < 0 ? "\nmissing " : "\nunexpected ") + entry.getKey())
                        .limit(8)
                        .toList(),
                what);
    }

    private Job anyOf(List<Job> jobs) {
        return jobs.get(random.nextInt(jobs.size()))
                .parallelism(1 + random.nextInt(4))
                .batchSize(random.nextBoolean() ? 2 : 64);
    }

    private Event event(int keys, long time) {
        Integer size = random.nextInt(3) == 0 ? null : random.nextInt(6) - 2;
        return Event.of(random.nextInt(keys), time, random.nextInt(200) - 50, size, "t" + random.nextInt(4));
    }

    private List<Event> events(String source, boolean late) {
        return arrivals.stream()
                .filter(arrival -> arrival.source().equals(source) && arrival.late() == late)
                .map(Arrival::event)
                .toList();
    }
}
