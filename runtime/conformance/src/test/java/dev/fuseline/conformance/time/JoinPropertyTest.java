package dev.fuseline.conformance.time;

import static dev.fuseline.conformance.time.Trial.assertSameElements;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fuseline.TimeWindow;
import dev.fuseline.conformance.time.Grouping.Group;
import dev.fuseline.testing.PipelineDriver;
import dev.fuseline.testing.Timestamped;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every join to a brute-force model. */
class JoinPropertyTest {
    private enum Scope {
        TUMBLING("@Window(size = \"${size}\")"),
        SLIDING("@Window(size = \"${size}\", slide = \"${slide}\")"),
        SESSION("@Window(gap = \"${slide}\")"),
        UNTIL_END("@Window(untilEnd = true)"),
        WITHIN("@Within(lower = \"${lower}\", upper = \"${upper}\")"),
        HISTORY("");

        final String annotation;

        Scope(String annotation) {
            this.annotation = annotation;
        }

        boolean hasBounds() {
            return compareTo(SESSION) <= 0;
        }
    }

    private enum Form {
        INNER("Event", "Event"),
        LEFT("Event", "@Nullable Event"),
        RIGHT("@Nullable Event", "Event"),
        FULL("@Nullable Event", "@Nullable Event"),
        CO_GROUP("List<Event>", "List<Event>");

        final String left;
        final String right;

        Form(String left, String right) {
            this.left = left;
            this.right = right;
        }
    }

    private record Operator(String name, Scope scope, Form form, String key) {
        String source() {
            return """
                    @Transform %s Match %s(%s @Join(from = "left", key = {%s}) %s l, @Join(from = "right", key = {%4$s}) %s r) {
                        return Match.of(%s, l, r);
                    }
                    """.formatted(
                            scope.annotation,
                            name,
                            scope.hasBounds() ? "TimeWindow window," : "",
                            '"' + key.replace(",", "\", \"") + '"',
                            form.left,
                            form.right,
                            scope.hasBounds() ? "window" : "null");
        }
    }

    private static final List<Operator> OPERATORS = List.of(
            new Operator("tumblingInner", Scope.TUMBLING, Form.INNER, "name"),
            new Operator("tumblingGroups", Scope.TUMBLING, Form.CO_GROUP, "id"),
            new Operator("slidingLeft", Scope.SLIDING, Form.LEFT, "id"),
            new Operator("sessionFull", Scope.SESSION, Form.FULL, "id,name"),
            new Operator("sessionGroups", Scope.SESSION, Form.CO_GROUP, "name"),
            new Operator("totalRight", Scope.UNTIL_END, Form.RIGHT, "name"),
            new Operator("withinInner", Scope.WITHIN, Form.INNER, "id"),
            new Operator("withinLeft", Scope.WITHIN, Form.LEFT, "name"),
            new Operator("withinRight", Scope.WITHIN, Form.RIGHT, "name,id"),
            new Operator("withinFull", Scope.WITHIN, Form.FULL, "id"),
            new Operator("history", Scope.HISTORY, Form.INNER, "name"));

    // A window behind an outer join is wrong, or fails, unless the join holds the watermark behind its lone records.
    private static final String BEHIND = """
            @Transform(from = "withinFull") @Window(size = "5ms") long behind(@Count long count) { return count; }

            @Sink void counts(long count) {}
            """;

    private static Template template;

    private Duration size;
    private Duration slide;
    private Duration lower;
    private Duration upper;

    @BeforeAll
    static void compile() {
        String operators = OPERATORS.stream().map(Operator::source).collect(Collectors.joining());
        String sink = Template.sink(
                "rows", "Match", OPERATORS.stream().map(Operator::name).toList());
        template = new Template(
                Template.source("left") + Template.source("right") + operators + sink + BEHIND,
                "maxDelay",
                "size",
                "slide",
                "lower",
                "upper");
    }

    @ParameterizedTest
    @MethodSource("dev.fuseline.conformance.time.Trial#seeds")
    void joinsGiveTheModelsPairs(long seed) {
        Trial trial = new Trial(seed);
        size = trial.duration(1, 30);
        slide = trial.duration(2, 15);
        lower = trial.duration(-25, 10);
        upper = lower.plus(trial.duration(0, 25));
        PipelineDriver driver = trial.send(template.jobs(trial.maxDelay(), size, slide, lower, upper), "left", "right");

        if (trial.random.nextBoolean()) {
            driver.advanceEventTime(trial.longAfter());
            for (Operator operator : OPERATORS) {
                boolean freed = operator.scope().hasBounds() || operator.scope() == Scope.WITHIN;
                assertEquals(freed, driver.stateEntries(operator.name()) == 0, operator.name());
            }
        }
        driver.finish();

        List<Event> left = trial.onTime("left");
        List<Event> right = trial.onTime("right");
        for (Operator operator : OPERATORS) {
            assertSameElements(expected(operator, left, right), driver.timestamped(operator.name()), operator.name());
        }
        Map<Long, Long> countsByLastTime = driver.timestamped("withinFull").stream()
                .collect(Collectors.groupingBy(row -> Math.floorDiv(row.time(), 5) * 5 + 4, Collectors.counting()));
        List<Timestamped<Long>> counts = new ArrayList<>();
        countsByLastTime.forEach((time, count) -> counts.add(Timestamped.at(time, count)));
        assertSameElements(counts, driver.timestamped("behind"), "behind");
        assertSameElements(trial.late("right"), driver.output("right.late"), "late");
    }

    private List<Timestamped<Match>> expected(Operator operator, List<Event> left, List<Event> right) {
        List<Timestamped<Match>> expected = new ArrayList<>();
        if (operator.scope().compareTo(Scope.WITHIN) >= 0) {
            BiPredicate<Event, Event> near = (l, r) -> operator.scope() == Scope.HISTORY
                    || (r.time() - l.time() >= lower.toMillis() && r.time() - l.time() <= upper.toMillis());
            for (Match match : pairs(operator.form(), null, left, right, near.and((l, r) -> l.id() == r.id()))) {
                long later = both(match.left(), match.right()).stream()
                        .mapToLong(Event::time)
                        .max()
                        .orElseThrow();
                expected.add(Timestamped.at(later, match));
            }
            return expected;
        }
        for (Group group : grouping(operator.scope()).groups(both(left, right), true)) {
            TimeWindow window = operator.scope().hasBounds() ? group.window() : null;
            for (Match match : pairs(operator.form(), window, in(group, left), in(group, right), (l, r) -> true)) {
                expected.add(Timestamped.at(window == null ? Timestamped.NO_TIME : window.end() - 1, match));
            }
        }
        return expected;
    }

    private Grouping grouping(Scope scope) {
        return switch (scope) {
            case TUMBLING -> Grouping.sliding(size, size, Duration.ZERO);
            case SLIDING -> Grouping.sliding(size, slide, Duration.ZERO);
            case SESSION -> Grouping.sessions(slide);
            default -> Grouping.untilEnd();
        };
    }

    private static List<Match> pairs(
            Form form,
            @Nullable TimeWindow window,
            List<Event> left,
            List<Event> right,
            BiPredicate<Event, Event> matches) {
        if (form == Form.CO_GROUP) {
            return List.of(Match.of(window, left, right));
        }
        List<Match> pairs = new ArrayList<>();
        for (Event l : left) {
            right.stream().filter(r -> matches.test(l, r)).forEach(r -> pairs.add(Match.of(window, l, r)));
            if ((form == Form.LEFT || form == Form.FULL) && right.stream().noneMatch(r -> matches.test(l, r))) {
                pairs.add(Match.of(window, l, null));
            }
        }
        for (Event r : right) {
            if ((form == Form.RIGHT || form == Form.FULL) && left.stream().noneMatch(l -> matches.test(l, r))) {
                pairs.add(Match.of(window, null, r));
            }
        }
        return pairs;
    }

    private static List<Event> in(Group group, List<Event> side) {
        return side.stream()
                .filter(group.events()::contains)
                .sorted(Event.BY_TIME)
                .toList();
    }

    private static List<Event> both(List<Event> left, List<Event> right) {
        return Stream.concat(left.stream(), right.stream()).toList();
    }
}
