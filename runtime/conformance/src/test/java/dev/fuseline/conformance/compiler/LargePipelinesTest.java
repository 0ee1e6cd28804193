package dev.fuseline.conformance.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fuseline.processor.FuselineProcessor;
import dev.fuseline.testsupport.Compiled;
import dev.fuseline.testsupport.InMemoryCompiler;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Large pipelines compile, give the right results, and have no method that HotSpot would refuse to compile. */
class LargePipelinesTest {
    private static final String IMPORTS = """
            import static dev.fuseline.conformance.compiler.Seen.see;
            import dev.fuseline.*;
            import java.util.*;
            import java.util.function.*;
            """;
    private static final String SOURCE = "@Source @EventTime List<Long> step0() { return List.of(1L, 2L); }\n";
    private static final String SINK = "@Sink void keep(long n) { see(n); }\n";

    @Test
    void aChainOfTwoHundredOperators() throws Exception {
        String steps = repeat(200, i -> switch (i % 4) {
            case 0 -> "@Transform long step#(long n) { return n + 1; }";
            case 1 -> "@Transform void step#(long n, LongConsumer out) { out.accept(n + 1); }";
            case 2 -> "@Transform Optional<Long> step#(long n, Metrics metrics) { return Optional.of(n + 1); }";
            default ->
                "@Transform boolean step#(long n, @Timestamp long time) { return time > 0; } @OnOpen(\"step#\") void open#() {}";
        });
        assertEquals(List.of("151", "152"), run("@Parallelism(1)", SOURCE + steps + SINK));
    }

    @Test
    void aChainOfTwoHundredOperatorsThatAllKeepState() throws Exception {
        String steps = repeat(200, i -> switch (i % 4) {
            case 0 -> "@Transform long step#(long n, @State Memory memory) { return n + 1; }";
            case 1 -> "@Transform long step#(long n, @Count long count) { return n + 1; }";
            case 2 -> "@Transform @InTimeOrder long step#(long n) { return n + 1; }";
            default -> "@Transform @Window(size = \"1ms\") long step#(@Sum long n) { return n + 1; }";
        });
        Compiled compiled = compile("@Parallelism(1)", "static class Memory { int n; }" + SOURCE + steps + SINK);
        // The constructor makes all two hundred tables, but it runs only once.
        assertEquals(
                List.of(),
                HugeMethods.in(compiled).stream()
                        .filter(method -> !method.contains("<init>"))
                        .toList());
        assertEquals(List.of("201", "202"), Seen.byRunning(compiled, "Large", 1));
    }

    @Test
    void aFanOutToAHundredChainedSinks() throws Exception {
        String sinks =
                repeat(100, i -> "@Sink(from = \"list\") void sink#(List<Long> own) { own.add(0L); see(own.size()); }");
        String list = "@Transform List<Long> list(long n) { return new ArrayList<>(List.of(n)); }";
        assertEquals(Collections.nCopies(200, "2"), run("@Parallelism(1)", SOURCE + list + sinks));
    }

    @Test
    void aFanOutToAHundredWindowsAndBackIntoOneUnion() throws Exception {
        String windows = repeat(
                100,
                i ->
                        "@Transform(from = \"step0\") @KeyBy @Window(size = \"1s\") long step#(@Sum long n) { return n * #; }");
        String total = "@Sink(from = {" + repeat(100, i -> "\"step#\",")
                + "}) @Window(untilEnd = true) void keep(@Sum long n) { see(n); }";
        assertEquals(List.of(String.valueOf(3 * 5050)), run("", SOURCE + windows + total));
    }

    @Test
    void recordsOfTwoHundredFields() throws Exception {
        List<String> types = List.of("int", "String", "List<Integer>", "Long");
        List<String> values = List.of("#", "\"#\"", "List.of(#)", "#L");
        String members = "record Mixed(" + list(i -> types.get(i % 4) + " f#") + ") {}"
                + "record Numbers(" + list(i -> "int f#") + ") {}"
                + "@Source @EventTime(\"f3\") List<Mixed> rows() { return List.of(new Mixed("
                + list(i -> values.get(i % 4)) + ")); }"
                + "@Transform @KeyBy(\"f1\") @InTimeOrder Numbers numbers(Mixed row) { see(row.f198()); return new Numbers("
                + list(i -> "#") + "); }"
                + "@Transform @Partition(Partition.Mode.SHUFFLE) Numbers moved(Numbers row) { return row; }"
                + "@Sink @KeyBy @Window(size = \"1s\") void keep(@Key Numbers key, @Top(by = \"f7\", n = 1) List<Numbers> top) {"
                + "  see(key.f199() + top.get(0).f200()); }";
        assertEquals(List.of("399", "[198]"), run("", members));
    }

    private static List<String> run(String hints, String members) throws Exception {
        Compiled compiled = compile(hints, members);
        assertEquals(List.of(), HugeMethods.in(compiled));
        return Seen.byRunning(compiled, "Large", 2);
    }

    private static Compiled compile(String hints, String members) {
        return InMemoryCompiler.withProcessors(new FuselineProcessor())
                .compile(IMPORTS + "@Pipeline " + hints + " class Large {\n" + members + "}")
                .assertClean();
    }

    /** Each text with its number, from 1, in place of "#". */
    private static String repeat(int times, IntFunction<String> text) {
        return IntStream.rangeClosed(1, times)
                .mapToObj(i -> text.apply(i).replace("#", "" + i) + "\n")
                .collect(Collectors.joining());
    }

    private static String list(IntFunction<String> item) {
        return repeat(200, item).strip().replace("\n", ",\n");
    }
}
