package dev.fuseline.conformance.time;

import static dev.fuseline.conformance.time.Trial.assertSameElements;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fuseline.conformance.time.Grouping.Group;
import dev.fuseline.testing.PipelineDriver;
import dev.fuseline.testing.Timestamped;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every window and every aggregate to a brute-force model. */
class WindowPropertyTest {
    private enum Kind {
        TUMBLING("@Window(size = \"${size}\", offset = \"${offset}\")"),
        SLIDING("@Window(size = \"${size}\", slide = \"${slide}\", offset = \"${offset}\")"),
        SESSION("@Window(gap = \"${gap}\")"),
        UNTIL_END("@Window(untilEnd = true)"),
        COUNT("@Window(count = 3)"),
        RUNNING("");

        final String annotation;

        Kind(String annotation) {
            this.annotation = annotation;
        }

        boolean hasBounds() {
            return compareTo(SESSION) <= 0;
        }
    }

    /** Each has a table or a route of its own in the runtime. */
    private enum Keys {
        STRING("@KeyBy(\"name\")", "@Key String name,", "name"),
        NUMBER("@KeyBy(\"id\")", "@Key int id,", "Event.nameOf(id)"),
        BOTH("@KeyBy({\"id\", \"name\"})", "@Key int id, @Key String name,", "Event.nameOf(id)"),
        NONE("", "", "\"\"");

        final String annotation;
        final String parameters;
        final String text;

        Keys(String annotation, String parameters, String text) {
            this.annotation = annotation;
            this.parameters = parameters;
            this.text = text;
        }
    }

    /** With {@code records} it takes every record too, which rules out a partial aggregation. */
    private record Operator(String name, String from, Kind kind, Keys keys, boolean records) {
        String source() {
            return "@Transform(from = \"%s\") %s %s Summary %s(%s %s %s %s) { return new Summary(%s, %s, %s, %s); }\n"
                    .formatted(
                            from,
                            keys.annotation,
                            kind.annotation,
                            name,
                            keys.parameters,
                            kind.hasBounds() ? "TimeWindow window," : "",
                            records ? "@Records List<Event> records," : "",
                            Summary.PARAMETERS,
                            keys.text,
                            kind.hasBounds() ? "window" : "null",
                            Summary.ARGUMENTS,
                            records ? "records" : "null");
        }
    }

    private record Sizes(Duration size, Duration slide, Duration offset, Duration gap) {
        Grouping grouping(Kind kind) {
            return switch (kind) {
                case TUMBLING -> Grouping.sliding(size, size, offset);
                case SLIDING -> Grouping.sliding(size, slide, offset);
                case SESSION -> Grouping.sessions(gap);
                default -> Grouping.untilEnd();
            };
        }
    }

    private static final List<Operator> BY_TIME = List.of(
            new Operator("tumbling", "passed", Kind.TUMBLING, Keys.STRING, false),
            new Operator("tumblingRecords", "events", Kind.TUMBLING, Keys.NONE, true),
            new Operator("sliding", "passed", Kind.SLIDING, Keys.NUMBER, false),
            new Operator("slidingAll", "events", Kind.SLIDING, Keys.NONE, false),
            new Operator("slidingRecords", "spread", Kind.SLIDING, Keys.BOTH, true),
            new Operator("sessions", "spread", Kind.SESSION, Keys.NUMBER, false),
            new Operator("sessionRecords", "events", Kind.SESSION, Keys.STRING, true),
            new Operator("total", "spread", Kind.UNTIL_END, Keys.BOTH, false),
            new Operator("totalRecords", "events", Kind.UNTIL_END, Keys.NUMBER, true));

    private static final List<Operator> BY_ARRIVAL = List.of(
            new Operator("running", "events", Kind.RUNNING, Keys.STRING, true),
            new Operator("runningAll", "events", Kind.RUNNING, Keys.NONE, false),
            new Operator("threes", "events", Kind.COUNT, Keys.NUMBER, true));

    // Sums alone take the path on which a sliding window keeps running totals, and this one reads other windows.
    private static final String STEPS = """
            @Transform(from = "events") Event passed(Event event) { return event; }

            @Transform(from = "events") @Partition(Partition.Mode.REBALANCE)
            Event spread(Event event) { return event; }

            @Transform(from = {"sessions", "sliding"}) @KeyBy("key") @Window(size = "${size}", slide = "${slide}")
            Event rollUp(@Key String key, TimeWindow window, @Sum("count") long count, @Max("sum") long most) {
                return new Event(key, 0, window.start(), count, (int) most, "", java.math.BigDecimal.ZERO);
            }

            @Sink void rolledUp(Event event) {}
            """;

    private static Template byTime;
    private static Template byArrival;

    @BeforeAll
    static void compile() {
        byTime = new Template(text(BY_TIME) + STEPS, "maxDelay", "size", "slide", "offset", "gap");
        byArrival = new Template(text(BY_ARRIVAL), "maxDelay");
    }

    @ParameterizedTest
    @MethodSource("dev.fuseline.conformance.time.Trial#seeds")
    void timeWindowsCloseOnTimeWithTheModelsResults(long seed) {
        Trial trial = new Trial(seed);
        Sizes sizes =
                new Sizes(trial.duration(1, 40), trial.duration(1, 20), trial.duration(-25, 25), trial.duration(1, 15));
        PipelineDriver driver = trial.send(
                byTime.jobs(trial.maxDelay(), sizes.size(), sizes.slide(), sizes.offset(), sizes.gap()), "events");
        List<Event> events = trial.onTime("events");

        assertWindows(driver, events, sizes, trial.watermark());
        if (trial.random.nextBoolean()) {
            driver.advanceEventTime(trial.longAfter());
            assertWindows(driver, events, sizes, trial.longAfter());
            for (Operator operator : BY_TIME) {
                assertEquals(operator.kind().hasBounds(), driver.stateEntries(operator.name()) == 0, operator.name());
            }
        }
        driver.finish();
        assertWindows(driver, events, sizes, Long.MAX_VALUE);
        assertSameElements(trial.late("events"), driver.output("events.late"), "late");
        assertSameElements(rollUp(events, sizes), driver.output("rollUp"), "rollUp");
    }

    @ParameterizedTest
    @MethodSource("dev.fuseline.conformance.time.Trial#seeds")
    void runningAggregatesAndCountWindowsFollowArrival(long seed) {
        Trial trial = new Trial(seed).oneSequence();
        PipelineDriver driver =
                trial.send(byArrival.jobs(trial.maxDelay()), "events").finish();

        for (Operator operator : BY_ARRIVAL) {
            List<Summary> expected = new ArrayList<>();
            Map<String, List<Event>> byKey = trial.onTime("events").stream()
                    .collect(Collectors.groupingBy(event -> operator.keys() == Keys.NONE ? "" : event.name()));
            byKey.forEach((key, events) -> {
                for (int end = 1; end <= events.size(); end++) {
                    if (operator.kind() == Kind.RUNNING) {
                        expected.add(Summary.of(key, null, events.subList(0, end), operator.records()));
                    } else if (end % 3 == 0 || end == events.size()) {
                        expected.add(Summary.of(key, null, events.subList((end - 1) / 3 * 3, end), true));
                    }
                }
            });
            assertSameElements(expected, driver.output(operator.name()), operator.name());
        }
    }

    private static void assertWindows(PipelineDriver driver, List<Event> events, Sizes sizes, long watermark) {
        for (Operator operator : BY_TIME) {
            Kind kind = operator.kind();
            List<Timestamped<Summary>> expected = new ArrayList<>();
            for (Group group : sizes.grouping(kind).groups(events, operator.keys() != Keys.NONE)) {
                long end = group.window().end();
                if ((kind == Kind.SESSION ? end : end - 1) <= watermark) {
                    Summary summary = Summary.of(
                            group.key(), kind.hasBounds() ? group.window() : null, group.events(), operator.records());
                    expected.add(Timestamped.at(kind.hasBounds() ? end - 1 : Timestamped.NO_TIME, summary));
                }
            }
            assertSameElements(expected, driver.timestamped(operator.name()), operator.name() + " with " + sizes);
        }
    }

    private static List<Event> rollUp(List<Event> events, Sizes sizes) {
        List<Event> results = new ArrayList<>();
        for (Kind kind : List.of(Kind.SESSION, Kind.SLIDING)) {
            for (Group group : sizes.grouping(kind).groups(events, true)) {
                Summary summary = Summary.of(group.key(), null, group.events(), false);
                int id = group.events().get(0).id();
                results.add(Event.of(id, group.window().end() - 1, summary.count(), (int) summary.sum(), ""));
            }
        }
        List<Event> rolledUp = new ArrayList<>();
        for (Group group :
                Grouping.sliding(sizes.size(), sizes.slide(), Duration.ZERO).groups(results, true)) {
            long count = group.events().stream().mapToLong(Event::value).sum();
            int most = group.events().stream().mapToInt(Event::size).max().orElseThrow();
            rolledUp.add(new Event(group.key(), 0, group.window().start(), count, most, "", BigDecimal.ZERO));
        }
        return rolledUp;
    }

    private static String text(List<Operator> operators) {
        return Template.source("events")
                + operators.stream().map(Operator::source).collect(Collectors.joining())
                + Template.sink(
                        "rows",
                        "Summary",
                        operators.stream().map(Operator::name).toList());
    }
}
