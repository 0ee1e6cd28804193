package dev.fuseline.conformance.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * A seeded random pipeline over numbers, as source text, with the results that a sequential evaluation gives. It uses
 * only operators whose results, as a multiset, do not depend on the order of arrival.
 */
final class RandomDag {
    private static final int SOURCE_RECORDS = 60;
    private static final int MOST_RECORDS = 600;
    private static final String[] PARTITIONS = {"REBALANCE", "RESCALE", "SHUFFLE", "GLOBAL"};

    /** An output, as {@code from} names it, and its records. */
    private record Flow(String name, List<Long> records) {}

    private final Random random;
    private final StringBuilder methods = new StringBuilder();
    private final List<Flow> flows = new ArrayList<>();
    private final List<Flow> unread = new ArrayList<>();
    private final List<String> expected = new ArrayList<>();

    RandomDag(long seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        for (int i = random.nextInt(3); i >= 0; i--) {
            addSource("source" + i);
        }
        for (int i = 4 + random.nextInt(7); i >= 0; i--) {
            addOperator("operator" + i);
        }
        while (!unread.isEmpty()) {
            addSink(unread.remove(0));
        }
    }

    /** Every record that reaches a sink, as {@code output=value}. */
    List<String> expected() {
        return expected;
    }

    /** A pipeline whose static {@code job} method takes the {@code Output<String>} of all its sinks. */
    String source(String name, boolean chained) {
        return """
                import dev.fuseline.*;
                import dev.fuseline.io.*;
                import java.util.function.LongConsumer;

                @Pipeline %s
                record %s(Output<String> output) {
                  static dev.fuseline.runtime.Job job(Output<String> output) {
                    return %2$sJob.of(() -> new %2$s(output));
                  }
                %s}
                """.formatted(chained ? "" : "@Chain(Chain.Mode.DISABLE)", name, methods);
    }

    private void addSource(String name) {
        long from = random.nextInt(100);
        long to = from + random.nextInt(SOURCE_RECORDS);
        method("@Source %s Input<Long> %s() { return Inputs.range(%d, %d); }", hints(), name, from, to);
        offer(name, LongStream.range(from, to).boxed());
    }

    private void addOperator(String name) {
        Flow first = pick(null, true);
        Flow second = pick(first, random.nextInt(3) == 0);
        int kind = random.nextInt(8);
        int n = 2 + random.nextInt(5);
        if (second != null && kind < 3) {
            addTwoInputs(name, first, second, kind == 0);
            return;
        }
        List<Long> in = new ArrayList<>(first.records());
        String from = "\"" + first.name() + "\"";
        if (second != null) {
            in.addAll(second.records());
            from = "{" + from + ", \"" + second.name() + "\"}";
        }
        String head = "@Transform(from = " + from + ") " + hints();
        switch (in.size() > MOST_RECORDS ? 5 : kind) {
            case 0 -> {
                method("%s %s long %s(long x) { return x * %d %% 101; }", head, partition(), name, n);
                offer(name, in.stream().map(x -> x * n % 101));
            }
            case 1 -> {
                method("%s %s boolean %s(long x) { return x %% %d != 0; }", head, partition(), name, n);
                offer(name, in.stream().filter(x -> x % n != 0));
            }
            case 2, 3 -> {
                method(
                        "%s %s void %s(long x, LongConsumer out) { out.accept(x); out.accept(x + %d); }",
                        head, partition(), name, n);
                offer(name, in.stream().flatMap(x -> Stream.of(x, x + n)));
            }
            case 4 -> {
                method(
                        "%s %s void %s(long x, LongConsumer out, LongConsumer odd) { (x %% 2 == 0 ? out : odd).accept(x); }",
                        head, partition(), name);
                offer(name, in.stream().filter(x -> x % 2 == 0));
                offer(name + ".odd", in.stream().filter(x -> x % 2 != 0));
            }
            case 5 -> {
                method(
                        "%s @KeyBy @Window(untilEnd = true) long %s(@Key long x, @Count long n) { return x + n; }",
                        head, name);
                offer(name, counts(in).entrySet().stream().map(key -> key.getKey() + key.getValue()));
            }
            default -> {
                method("%s @KeyBy long %s(@Key long x, @Count long n) { return x + n; }", head, name);
                Map<Long, Long> seen = new HashMap<>();
                offer(name, in.stream().map(x -> x + seen.merge(x, 1L, Long::sum)));
            }
        }
    }

    // A broadcast reaches every subtask, so its result depends on a parallelism, which must then be fixed.
    private void addTwoInputs(String name, Flow left, Flow right, boolean broadcast) {
        int copies = broadcast ? 1 + random.nextInt(3) : 1;
        method(
                "@Transform(name = \"%s\", from = \"%s\") %s %s long %1$sLeft(long x) { return x + 1; }",
                name, left.name(), broadcast ? "@Parallelism(" + copies + ")" : hints(), partition());
        method(
                "@Transform(name = \"%s\", from = \"%s\") %s long %1$sRight(long x) { return x + 2; }",
                name, right.name(), broadcast ? "@Partition(Partition.Mode.BROADCAST)" : partition());
        offer(
                name,
                Stream.concat(
                        left.records().stream().map(x -> x + 1),
                        right.records().stream().flatMap(x -> Collections.nCopies(copies, x + 2).stream())));
    }

    private void addSink(Flow flow) {
        String name = flow.name().replace('.', '_');
        method("@Transform(from = \"%s\") String show_%s(long x) { return \"%1$s=\" + x; }", flow.name(), name);
        method("@Sink %s Output<String> sink_%s() { return output; }", hints(), name);
        flow.records().forEach(x -> expected.add(flow.name() + "=" + x));
    }

    /** Mostly an output that nothing reads yet, which makes chains; otherwise any, which makes fan-outs and diamonds. */
    private Flow pick(Flow other, boolean wanted) {
        List<Flow> choices = new ArrayList<>(unread.isEmpty() || random.nextInt(3) == 0 ? flows : unread);
        choices.remove(other);
        if (!wanted || choices.isEmpty()) {
            return null;
        }
        Flow flow = choices.get(random.nextInt(choices.size()));
        unread.remove(flow);
        return flow;
    }

    private void offer(String name, Stream<Long> records) {
        Flow flow = new Flow(name, records.toList());
        flows.add(flow);
        unread.add(flow);
    }

    private String hints() {
        return switch (random.nextInt(10)) {
            case 0, 1, 2 -> "@Parallelism(" + (1 + random.nextInt(3)) + ")";
            case 3 -> "@Chain(Chain.Mode.START_NEW)";
            case 4 -> "@SlotGroup(\"other\")";
            default -> "";
        };
    }

    private String partition() {
        int choice = random.nextInt(3 * PARTITIONS.length);
        return choice < PARTITIONS.length ? "@Partition(Partition.Mode." + PARTITIONS[choice] + ")" : "";
    }

    private void method(String template, Object... arguments) {
        methods.append("  ")
                .append(String.format(Locale.ROOT, template, arguments))
                .append('\n');
    }

    private static Map<Long, Long> counts(List<Long> records) {
        return records.stream().collect(Collectors.groupingBy(x -> x, TreeMap::new, Collectors.counting()));
    }
}
