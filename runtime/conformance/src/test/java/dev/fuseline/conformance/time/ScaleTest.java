package dev.fuseline.conformance.time;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.Accumulator;
import dev.fuseline.Codec;
import dev.fuseline.CodecFor;
import dev.fuseline.Count;
import dev.fuseline.CountDistinct;
import dev.fuseline.EventTime;
import dev.fuseline.InTimeOrder;
import dev.fuseline.Join;
import dev.fuseline.KeyBy;
import dev.fuseline.KeyContext;
import dev.fuseline.OnTimer;
import dev.fuseline.Param;
import dev.fuseline.Pipeline;
import dev.fuseline.Records;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.State;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.Within;
import dev.fuseline.testing.PipelineDriver;
import java.io.DataInput;
import java.io.DataOutput;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** State is freed, and no input makes work quadratic. The user's own types count the work, so nothing is timed. */
class ScaleTest {
    private static final AtomicLong WORK = new AtomicLong();

    /** Equal to all others, and counts each time it is compared or encoded. */
    static final class Probe implements Comparable<Probe> {
        @Override
        public int compareTo(Probe other) {
            WORK.incrementAndGet();
            return 0;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            WORK.incrementAndGet();
            return other instanceof Probe;
        }

        @Override
        public int hashCode() {
            return 0;
        }
    }

    /** Counts each record that is added to it, and each merge. */
    static final class Effort implements Accumulator<Item, Effort> {
        long records;

        @Override
        public void add(Item item) {
            WORK.incrementAndGet();
            records++;
        }

        @Override
        public void merge(Effort other) {
            WORK.incrementAndGet();
            records += other.records;
        }
    }

    static final class Total {
        long value;
    }

    record Item(Probe probe, String text, long time) {
        Item(String text, long time) {
            this(new Probe(), text, time);
        }
    }

    interface Probed {
        @CodecFor
        static Codec<Probe> probes() {
            return new Codec<>() {
                @Override
                public void write(Probe value, DataOutput out) {
                    WORK.incrementAndGet();
                }

                @Override
                public Probe read(DataInput in) {
                    return new Probe();
                }
            };
        }

        @Source
        @EventTime(value = "time", maxDelay = "${maxDelay}", late = EventTime.Late.FAIL)
        default List<Item> items() {
            return List.of();
        }
    }

    @Pipeline
    record Everything(@Param Duration maxDelay) implements Probed {
        @Transform(from = "items")
        @KeyBy({"probe", "text"})
        @Window(size = "100ms")
        long tumbling(@Count long count, @CountDistinct("text") long texts) {
            return count * texts;
        }

        @Transform(from = "items")
        @KeyBy({"probe", "text"})
        @Window(size = "100ms", slide = "50ms")
        long sliding(@Count long count) {
            return count;
        }

        @Transform(from = "items")
        @KeyBy({"probe", "text"})
        @Window(gap = "10ms")
        long sessions(Effort effort, @Records List<Item> all) {
            return Math.min(effort.records, all.size());
        }

        @Transform(from = "items")
        @KeyBy({"probe", "text"})
        @Window(count = 1)
        long singles(@Count long count) {
            return count;
        }

        @Transform(from = "items")
        @KeyBy({"probe", "text"})
        long expiring(Item item, @State(ttl = "100ms") Total total) {
            total.value++;
            return 1;
        }

        @Transform(from = "items")
        @KeyBy({"probe", "text"})
        @InTimeOrder
        void cleared(Item item, @State Total total, KeyContext key) {
            total.value++;
            key.setEventTimer(item.time() + 100);
        }

        @OnTimer("cleared")
        long clear(@State Total total, KeyContext key) {
            long value = total.value;
            key.clearState();
            return value;
        }

        @Transform
        @Within(lower = "0ms", upper = "0ms")
        long joined(
                @Join(
                                from = "items",
                                key = {"probe", "text"})
                        Item one,
                @Join(
                                from = "items",
                                key = {"probe", "text"})
                        @Nullable
                        Item other) {
            return other == null ? 0 : 1;
        }

        @Sink(from = {"tumbling", "sliding", "sessions", "singles", "expiring", "cleared", "joined"})
        void rows(long count) {}
    }

    @Pipeline
    record Slides(@Param Duration maxDelay, @Param Duration size) implements Probed {
        @Transform(from = "items")
        @KeyBy("text")
        @Window(size = "${size}", slide = "1ms")
        long sliding(Effort effort, @CountDistinct("probe") long probes) {
            return effort.records * probes;
        }

        @Sink
        void rows(long count) {}
    }

    private static final List<String> OPERATORS =
            List.of("tumbling", "sliding", "sessions", "singles", "expiring", "cleared", "joined");

    @BeforeEach
    void forgetWork() {
        WORK.set(0);
    }

    @Test
    void endlessNewKeysRunInFlatMemory() {
        PipelineDriver driver = everything(Duration.ofMillis(10));
        driver.sendAll("items", newKeys(0, 2_000));
        long memory = driver.memoryBytes();
        List<Long> entries = OPERATORS.stream().map(driver::stateEntries).toList();

        driver.sendAll("items", newKeys(2_000, 20_000));

        assertEquals(entries, OPERATORS.stream().map(driver::stateEntries).toList());
        assertTrue(memory > 0 && driver.memoryBytes() < 2 * memory, memory + " bytes became " + driver.memoryBytes());
    }

    @Test
    void aHundredThousandKeysOfOneHashCodeCostLittleEach() {
        int count = 100_000;
        List<Item> items = IntStream.range(0, count)
                .mapToObj(i -> new Item(colliding(i), 0))
                .toList();
        assertEquals(
                1, items.stream().map(item -> item.text().hashCode()).distinct().count());

        assertLinearAndComplete(everything(Duration.ZERO), items);
    }

    @Test
    void oneHotKeyInRandomOrderCostsLittleForEachRecord() {
        List<Item> items = new ArrayList<>();
        IntStream.range(0, 50_000).forEach(i -> items.add(new Item("hot", 7L * i)));
        Collections.shuffle(items, new Random(1));

        PipelineDriver driver = everything(Duration.ofHours(1));
        assertLinearAndComplete(driver, items);
        assertEquals(List.of(50_000L), driver.output("sessions"));
    }

    @Test
    void aSlidingWindowCostsTheSameForTwoSlidesOrAThousand() {
        long two = workOfSliding(2);
        long thousand = workOfSliding(1000);

        assertTrue(thousand < 1.25 * two, two + " steps became " + thousand);
    }

    private static long workOfSliding(int slides) {
        int count = 20_000;
        WORK.set(0);
        PipelineDriver driver =
                PipelineDriver.of(ScaleTest_SlidesJob.of(() -> new Slides(Duration.ZERO, Duration.ofMillis(slides))));
        IntStream.range(0, count).forEach(time -> driver.send("items", new Item("key", time)));
        assertEquals((long) count * slides, sum(driver.finish(), "sliding"));
        return WORK.get();
    }

    private static void assertLinearAndComplete(PipelineDriver driver, List<Item> items) {
        driver.sendAll("items", items).finish();

        for (String operator : OPERATORS) {
            assertEquals(items.size() * (operator.equals("sliding") ? 2L : 1L), sum(driver, operator), operator);
        }
        assertTrue(WORK.get() < 200L * items.size(), WORK.get() / items.size() + " steps for each record");
    }

    private static PipelineDriver everything(Duration maxDelay) {
        return PipelineDriver.of(
                ScaleTest_EverythingJob.of(() -> new Everything(maxDelay)).parallelism(1));
    }

    private static long sum(PipelineDriver driver, String output) {
        return driver.<Long>output(output).stream().mapToLong(count -> count).sum();
    }

    private static List<Item> newKeys(int from, int to) {
        return IntStream.range(from, to).mapToObj(i -> new Item("key" + i, i)).toList();
    }

    private static String colliding(int number) {
        StringBuilder text = new StringBuilder();
        for (int bit = 0; bit < 17; bit++) {
            text.append((number >> bit & 1) == 0 ? "Aa" : "BB");
        }
        return text.toString();
    }
}
