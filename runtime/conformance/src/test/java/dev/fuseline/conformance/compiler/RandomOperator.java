package dev.fuseline.conformance.compiler;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Writes a pipeline around one operator whose annotations, parameters and result are drawn at random. */
final class RandomOperator {
    static final String FIXTURES = """
            public class Fixtures {
                @interface Nullable {}
                enum Colour { RED }
                record Row(String s, int i, long t, Double d, Colour c, Numbers n, java.math.BigDecimal m) {}
                record Numbers(int i, long t, float f, boolean z) {}
                record Pair<A, B>(A s, B t) {}
                static class Bean { String s = "a"; long t; short i; int[] many = {1}; }
                static class Memory { long n; java.util.List<Row> rows = new java.util.ArrayList<>(); }
                static class Tally implements dev.fuseline.Accumulator<Object, Tally> {
                    long n;
                    public void add(Object any) { n++; }
                    public void merge(Tally other) { n += other.n; }
                }
                static Numbers numbers(long t) { return new Numbers((int) t % 2, t, t, true); }
                static Row row(long t) { return new Row("k" + t % 2, (int) t % 3, t, 0.5, Colour.RED, numbers(t), java.math.BigDecimal.ONE); }
                static Bean bean(long t) { Bean bean = new Bean(); bean.t = t; return bean; }
            }
            """;

    /** A type of record, an expression that makes one from {@code t}, and its fields as "type path", the time first. */
    private record Kind(String type, String boxed, String maker, List<String> fields) {}

    private static final List<Kind> KINDS = List.of(
            new Kind("long", "Long", "t", List.of("long ")),
            new Kind("Instant", "Instant", "Instant.ofEpochMilli(t)", List.of("Instant ")),
            new Kind("String", "String", "\"w\" + t % 2", List.of("String ")),
            new Kind("double", "Double", "t * 0.5", List.of("double ")),
            new Kind(
                    "Numbers", "Numbers", "numbers(t)", List.of("long t", "int i", "float f", "boolean z", "Numbers ")),
            new Kind(
                    "Row",
                    "Row",
                    "row(t)",
                    List.of(
                            "long t",
                            "String s",
                            "int i",
                            "Double d",
                            "Colour c",
                            "Numbers n",
                            "int n.i",
                            "BigDecimal m",
                            "Row ")),
            new Kind("Pair<String, Long>", "Pair<String, Long>", "new Pair<>(\"a\", t)", List.of("Long t", "String s")),
            new Kind("Bean", "Bean", "bean(t)", List.of("long t", "String s", "short i")));

    private static final List<String> RESULTS = List.of(
            "void",
            "void",
            "void",
            "boolean=true",
            "long=1",
            "Integer=1",
            "@Nullable String=null",
            "Bean=bean(1)",
            "Optional<Row>=Optional.of(row(1))",
            "Numbers=numbers(1)",
            "CompletionStage<Bean>=CompletableFuture.completedFuture(bean(1))");

    private static final List<String> WINDOWS = List.of(
            "size = \"4ms\"",
            "size = \"4ms\", slide = \"3ms\", offset = \"-1ms\"",
            "size = \"1ms\", slide = \"2ms\"",
            "gap = \"2ms\"",
            "count = 2",
            "untilEnd = true",
            "size = \"1d\", zone = \"Asia/Tokyo\"",
            "size = \"1h\", clock = true",
            "gap = \"1h\", clock = true");

    private final Random random;
    private final Kind kind;
    private final List<String> key = new ArrayList<>();
    private final Set<String> outputs = new TreeSet<>();
    private final StringBuilder source = new StringBuilder();
    private final boolean sink;
    private final boolean stateful;
    private final String result;

    private RandomOperator(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
        kind = pick(KINDS);
        sink = chance(20);
        stateful = chance(35);
        result = sink ? "void" : pick(RESULTS);
        for (int parts = pick(List.of(0, 1, 1, 1, 2, 3)); parts > 0; parts--) {
            key.add(pick(kind.fields()));
        }
    }

    /** The class is {@code Random} and the seed; its sources are {@code a} and {@code b}; {@code keep} reads all results. */
    static String source(long seed) {
        RandomOperator writer = new RandomOperator(seed);
        writer.write("Random" + seed);
        return writer.source.toString();
    }

    private void write(String name) {
        source.append("import dev.fuseline.*; import java.math.*; import java.time.*; import java.util.*;\n")
                .append("import java.util.concurrent.*; import java.util.function.*; import java.util.stream.*;\n")
                .append("@Pipeline " + maybe(40, "@Parallelism(1) ") + maybe(15, "@Chain(Chain.Mode.DISABLE) "))
                .append("class " + name + " extends Fixtures {\n")
                .append(
                        "@SideTable(\"\") dev.fuseline.io.Input<Long> table() { return dev.fuseline.io.Inputs.range(0, 2); }\n");
        for (String input : List.of("a", "b")) {
            String time = "@EventTime(value = " + path(kind.fields().get(0))
                    + maybe(70, ", maxDelay = \"2ms\", late = EventTime.Late.DROP") + ") ";
            boolean hasTime = !List.of("String", "double").contains(kind.type());
            source.append("@Source " + maybe(hasTime ? 85 : 0, time) + "Stream<" + kind.boxed() + "> " + input + "() {")
                    .append(" return Stream.of(1L, 3L, 2L, 9L, 9L, 20L).map(t -> " + kind.maker() + "); }\n");
        }
        int shape = random.nextInt(10);
        if (shape < 2) {
            join();
        } else if (shape < 4) {
            handler("from = \"a\"", keyBy(), List.of(record()));
            boolean broadcast = chance(40);
            handler(
                    "from = \"b\", name = \"op\"",
                    broadcast ? "@Partition(Partition.Mode.BROADCAST) " : keyBy(),
                    List.of(record()));
        } else {
            single(shape < 6);
        }
        if (stateful && chance(60)) {
            method("@OnTimer(value = \"op\"" + maybe(30, ", clock = true") + ") ", "fire", new ArrayList<>(), true);
        }
        outputs.add("a");
        source.append("@Sink(from = {\"" + String.join("\", \"", outputs)
                        + "\"}) void keep(Object any) { dev.fuseline.conformance.compiler.Seen.see(1); }\n")
                .append("@Sink(from = \"b\") void rest(Object any) {}\n}\n");
    }

    private void join() {
        String scope = pick(List.of(
                "",
                "@Within(lower = \"-2ms\", upper = \"1ms\") ",
                "@Window(" + pick(WINDOWS) + ") ",
                "@Window(" + pick(WINDOWS) + ") "));
        boolean lists = chance(30);
        List<String> parameters = new ArrayList<>();
        for (String side : List.of("a", "b")) {
            String type = lists ? "List<" + kind.boxed() + ">" : maybe(30, "@Nullable ") + record();
            parameters.add("@Join(from = \"" + side + "\", key = " + paths() + ") " + type);
        }
        parameters.add(maybe(30, "TimeWindow"));
        handler("", scope, parameters);
    }

    private void single(boolean union) {
        boolean window = chance(stateful ? 3 : 60);
        List<String> parameters =
                new ArrayList<>(List.of(maybe(window ? 2 : 90, record()), maybe(window ? 30 : 1, "TimeWindow")));
        for (int i = random.nextInt(stateful ? 1 : 4); i > 0; i--) {
            parameters.add(aggregate());
        }
        String hints = keyBy() + maybe(window ? 100 : 0, "@Window(" + pick(WINDOWS) + ") ") + maybe(4, "@EventTime ");
        handler(union ? "from = {\"a\", \"b\"}" : "from = \"a\"", hints, parameters);
    }

    private String aggregate() {
        String field = pick(kind.fields());
        String list = "List<" + kind.boxed() + ">";
        String type = field.split(" ", -1)[0];
        return pick(List.of(
                "@Count(" + path(field) + ") " + pick(List.of("long", "int", "Long", "Integer")),
                "@CountDistinct(" + path(field) + ") " + pick(List.of("long", "int", "Long", "Integer")),
                "@Sum(" + path(field) + ") " + pick(List.of(type, "long", "Integer", "double", "Double")),
                "@Mean(" + path(field) + ") " + pick(List.of("double", "Double")),
                pick(List.of("@Min(", "@Max(")) + path(field) + ") "
                        + pick(List.of(type, type, "Object", "double", "Comparable<?>")),
                "@Top(n = 2, by = " + path(field) + ") " + list,
                "@Records " + list,
                "Tally"));
    }

    private void handler(String attributes, String hints, List<String> own) {
        List<String> parameters = new ArrayList<>(own);
        parameters.add(maybe(hints.contains("BROADCAST") ? 80 : 0, "@BroadcastState Memory"));
        String annotations = (sink ? "@Sink(" : "@Transform(") + attributes + ") " + hints + maybe(12, "@InTimeOrder ");
        method(annotations, attributes.contains("name") ? "second" : "op", parameters, !hints.contains("BROADCAST"));
    }

    private void method(String annotations, String name, List<String> types, boolean mayHaveKey) {
        types.addAll(List.of(
                maybe(20, pick(List.of("@Timestamp long", "@Timestamp Instant"))),
                maybe(10, "Subtask"),
                maybe(10, "Metrics")));
        List<String> parameters = new ArrayList<>();
        types.stream().filter(type -> !type.isEmpty()).forEach(type -> parameters.add(type + " p" + parameters.size()));
        if (mayHaveKey && chance(60)) {
            key.forEach(part -> parameters.add(
                    "@Key " + pick(List.of(part.split(" ", -1)[0], "Object")) + " p" + parameters.size()));
        }
        String body = "";
        if (stateful && mayHaveKey && chance(80)) {
            parameters.add("@State" + maybe(key.isEmpty() ? 0 : 30, "(ttl = \"1h\")") + " Memory memory");
            body += "memory.rows.add(row(memory.n++)); ";
        }
        if (stateful && mayHaveKey && !key.isEmpty() && chance(80)) {
            parameters.add("KeyContext context");
        }
        parameters.add(maybe(10, "Map<Long, Long> table"));
        String[] returned = result.split("=", -1);
        if (!sink && returned.length == 1) {
            parameters.add("LongConsumer out");
            body += "out.accept(1); ";
        }
        if (!sink && chance(25)) {
            parameters.add("Consumer<Bean> side");
            body += "side.accept(bean(2)); ";
            outputs.add("op.side");
        }
        if (!sink) {
            outputs.add("op");
        }
        parameters.removeIf(String::isEmpty);
        source.append(annotations + maybe(10, "static ") + returned[0] + " " + name + "("
                        + String.join(", ", parameters) + ") { ")
                .append(body + (returned.length > 1 ? "return " + returned[1] + "; " : "") + "}\n");
    }

    private String record() {
        return pick(List.of(kind.type(), kind.type(), kind.boxed(), "Object"));
    }

    private String keyBy() {
        return key.isEmpty() ? "" : "@KeyBy(" + paths() + ") ";
    }

    private String paths() {
        return key.stream().map(RandomOperator::path).collect(Collectors.joining(", ", "{", "}"));
    }

    private static String path(String field) {
        return '"' + field.substring(field.indexOf(' ') + 1) + '"';
    }

    private String maybe(int percent, String text) {
        return chance(percent) ? text : "";
    }

    private boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
