package dev.fuseline.conformance.types;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fuseline.conformance.types.Fixtures.Bags;
import dev.fuseline.conformance.types.Fixtures.Circle;
import dev.fuseline.conformance.types.Fixtures.Colour;
import dev.fuseline.conformance.types.Fixtures.Dot;
import dev.fuseline.conformance.types.Fixtures.Failure;
import dev.fuseline.conformance.types.Fixtures.Link;
import dev.fuseline.conformance.types.Fixtures.Pair;
import dev.fuseline.conformance.types.Fixtures.Plain;
import dev.fuseline.conformance.types.Fixtures.Ring;
import dev.fuseline.conformance.types.Fixtures.Success;
import dev.fuseline.conformance.types.Fixtures.Tree;
import dev.fuseline.runtime.Job;
import dev.fuseline.testing.PipelineDriver;
import dev.fuseline.testsupport.InMemoryCompiler;
import java.lang.invoke.MethodType;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Takes each kind of type across an edge, into state and back from a checkpoint, and uses those that can be as keys. */
class EveryTypeTest {
    private record Sample(String type, boolean key, List<Object> values) {
        String boxed() {
            Class<?> first = values.get(0).getClass();
            return MethodType.methodType(first).unwrap().returnType().getName().equals(type) ? first.getName() : type;
        }
    }

    private static final List<Sample> SAMPLES = List.of(
            key("boolean", true, false),
            key("byte", Byte.MIN_VALUE, (byte) 0),
            key("short", Short.MIN_VALUE, (short) 1),
            key("char", '\uffff', '\0'),
            key("int", Integer.MIN_VALUE, -1, 0),
            key("long", Long.MIN_VALUE, 0L, Long.MAX_VALUE),
            key("float", Float.NaN, -0f, 0f),
            key("double", Double.NaN, -0d, 0d, Double.MIN_VALUE),
            key("Integer", 1000, -1000),
            key("String", "", "Aa", "BB", "\u00e9\ud83d\ude00\ud800"),
            key("Colour", Colour.RED, Colour.GREEN),
            key("java.time.Instant", Instant.MIN, Instant.ofEpochSecond(1, 1)),
            key("java.time.LocalDate", LocalDate.MAX, LocalDate.EPOCH),
            key("java.time.ZonedDateTime", ZonedDateTime.parse("2024-10-27T02:30+01:00[Europe/Paris]")),
            key("java.math.BigDecimal", new BigDecimal("1.0"), new BigDecimal("1.00"), new BigDecimal("1e400")),
            key("UUID", new UUID(1, -1)),
            key("Pair<String, Double>", new Pair<>("a", 0d), new Pair<>("a", -0d), new Pair<>(null, null)),
            key("Link", new Link(1, new Link(2, null))),
            key("Figure", new Dot(), Plain.BLANK, new Ring(new Circle(2), new Circle(1))),
            key("Locale", Locale.CANADA_FRENCH, Locale.JAPAN),
            value("byte[]", (Object) new byte[] {1, -1}),
            value("int[][]", (Object) new int[][] {{1}, null, {}}),
            value("List<String>", List.of("a"), List.of()),
            value("Set<Colour>", Set.of(Colour.BLUE, Colour.RED)),
            value("Map<String, List<Long>>", Map.of("a", List.of(1L, 2L))),
            value("Tree", new Tree(1, List.of(new Tree(2, List.of())))),
            value("Result<List<String>>", new Success<>(List.of("a")), new Failure<>("no")),
            value("Bags", new Bags(null, Set.of(1), Map.of(), Optional.of(new Pair<>("a", 1L)), List.of(new Dot()))),
            value("Pair<BitSet, Locale>", new Pair<>(BitSet.valueOf(new long[] {5}), Locale.UK)));

    private static final String PIPELINE = """
            package every;

            import dev.fuseline.*;
            import dev.fuseline.conformance.types.Fixtures.*;
            import java.io.*;
            import java.util.*;
            import java.util.function.Consumer;

            @Pipeline @Chain(Chain.Mode.DISABLE)
            public class Every {
                public static dev.fuseline.runtime.Job job() { return EveryJob.of(Every::new); }

                static class Held<T> { T value; }

                @CodecFor static Codec<Locale> locales() {
                    return new Codec<>() {
                        public void write(Locale v, DataOutput out) throws IOException { out.writeUTF(v.toLanguageTag()); }
                        public Locale read(DataInput in) throws IOException { return Locale.forLanguageTag(in.readUTF()); }
                    };
                }

                @CodecFor Codec<BitSet> bits() {
                    return new Codec<>() {
                        public void write(BitSet v, DataOutput out) throws IOException { out.writeLong(v.toLongArray()[0]); }
                        public BitSet read(DataInput in) throws IOException { return BitSet.valueOf(new long[] {in.readLong()}); }
                    };
                }
            %s}
            """;

    private static final String DELAY = """
                @Source Iterable<BOXED> in#() { return List.of(); }
                @Transform @Parallelism(1) void previous#(TYPE value, @State Held<BOXED> held, Consumer<BOXED> out) {
                    if (held.value != null) { out.accept(held.value); }
                    held.value = value;
                }
                @Sink void out#(TYPE value) {}
            """;

    private static final String COUNT = """
                @Transform(from = "in#") @KeyBy @Window(untilEnd = true)
                Pair<BOXED, Long> count#(@Key TYPE key, @Count long count) { return new Pair<>(key, count); }
                @Sink void counted#(Pair<BOXED, Long> pair) {}
            """;

    private static PipelineDriver driver;

    @BeforeAll
    static void sendEveryValueTwice() {
        StringBuilder operators = new StringBuilder();
        for (Sample sample : SAMPLES) {
            operators.append((DELAY + (sample.key() ? COUNT : ""))
                    .replace("#", String.valueOf(SAMPLES.indexOf(sample)))
                    .replace("BOXED", sample.boxed())
                    .replace("TYPE", sample.type()));
        }
        Job job = (Job) InMemoryCompiler.withProcessors()
                .compile(PIPELINE.formatted(operators))
                .assertClean()
                .call("every.Every", "job");
        driver = PipelineDriver.of(job);
        for (int round = 0; round < 8; round++) {
            for (Sample sample : SAMPLES) {
                if (round < 2 * sample.values().size()) {
                    driver.send("in" + SAMPLES.indexOf(sample), sample.values().get(round / 2));
                }
            }
            driver.crashAndRestore(1 + round % 3);
        }
        driver.finish();
    }

    @Test
    void valuesComeBackFromStateUnchanged() {
        for (Sample sample : SAMPLES) {
            List<Object> sent = new ArrayList<>();
            sample.values().forEach(value -> sent.addAll(List.of(value, value)));
            Object[] actual = driver.output("out" + SAMPLES.indexOf(sample)).toArray();
            assertArrayEquals(sent.subList(0, sent.size() - 1).toArray(), actual, sample.type());
        }
    }

    @Test
    void equalKeysMeetAcrossARescaleAndOthersStayApart() {
        for (Sample sample : SAMPLES.stream().filter(Sample::key).toList()) {
            assertEquals(
                    sample.values().stream().map(key -> new Pair<>(key, 2L)).collect(Collectors.toSet()),
                    Set.copyOf(driver.output("counted" + SAMPLES.indexOf(sample))),
                    sample.type());
        }
    }

    private static Sample key(String type, Object... values) {
        return new Sample(type, true, List.of(values));
    }

    private static Sample value(String type, Object... values) {
        return new Sample(type, false, List.of(values));
    }
}
