package dev.fuseline.conformance.time;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** One of Flink's recorded event-time cases, as the source of a pipeline. A result's fields travel in its tag. */
public record RecordedCase(int number, JsonNode json) {
    private static final String WINDOW = """
            @Transform(from = "%s") @KeyBy("name") %s
            Event %s(@Key String key, %s @Count long n, @Sum("value") long sum, @Min("value") long min,
                    @Max("value") long max) {
                return RecordedCase.row(key, sum, %s n, sum, min, max);
            }
            """;

    private static final String JOIN = """
            @Transform %s
            Event result(@Join(from = "in0", key = "name") Event l, @Join(from = "in1", key = "name") Event r) {
                return RecordedCase.row(l.name(), 0, l.time(), l.value(), r.time(), r.value());
            }
            """;

    private static final String TIMERS = """
            static class Due { final java.util.Map<Long, long[]> byTime = new java.util.HashMap<>(); }

            @Transform(from = "in0") @KeyBy("name")
            void result(Event event, @State Due due, KeyContext key, Consumer<Event> out) {
                long time = -Math.floorDiv(-event.time(), %1$dL) * %1$dL + %2$dL;
                long[] totals = due.byTime.computeIfAbsent(time, unused -> new long[2]);
                totals[0]++;
                totals[1] += event.value();
                key.setEventTimer(time);
            }

            @OnTimer("result")
            void ring(@Key String name, @Timestamp long time, @State Due due, KeyContext key, Consumer<Event> out) {
                long[] totals = java.util.Objects.requireNonNullElse(due.byTime.remove(time), new long[2]);
                out.accept(RecordedCase.row(name, 0, time, totals[0], totals[1]));
                if (totals[0] > 0 && %3$b) {
                    key.setEventTimer(time + %4$dL);
                }
            }
            """;

    public static Event row(String key, long value, long... fields) {
        StringBuilder text = new StringBuilder();
        for (long field : fields) {
            text.append(' ').append(field);
        }
        return new Event(key, 0, 0, value, null, text.toString(), BigDecimal.ZERO);
    }

    public List<Event> input(int index) {
        List<Event> events = new ArrayList<>();
        for (JsonNode event : json.get("inputs").get(index)) {
            long time = event.get("time").asLong();
            long value = event.get("value").asLong();
            events.add(new Event(event.get("key").asText(), 0, time, value, null, "", BigDecimal.ZERO));
        }
        return events;
    }

    String type() {
        return json.get("operation").get("type").asText();
    }

    int inputCount() {
        return json.get("inputs").size();
    }

    String className() {
        return "recorded.Case" + number;
    }

    String source() {
        StringBuilder sources = new StringBuilder();
        JsonNode disorder = json.get("maxDisorder");
        String delay = disorder.isNull() ? "" : ", maxDelay = " + millis(disorder) + ", late = EventTime.Late.FAIL";
        for (int input = 0; input < inputCount(); input++) {
            sources.append(
                    "@Source @EventTime(value = \"time\"%s) List<Event> in%d() { return recorded.input(%2$d); }\n"
                            .formatted(delay, input));
        }
        return """
                package recorded;

                import dev.fuseline.*;
                import dev.fuseline.conformance.time.*;
                import java.util.List;
                import java.util.function.*;

                @Pipeline
                public record Case%1$d(RecordedCase recorded, ObjLongConsumer<Event> results) {
                    public static dev.fuseline.runtime.Job job(RecordedCase recorded, ObjLongConsumer<Event> results) {
                        return Case%1$dJob.of(() -> new Case%1$d(recorded, results));
                    }

                %2$s%3$s
                    @Sink(from = "result") void rows(Event row, @Timestamp long time) { results.accept(row, time); }
                }
                """.formatted(number, sources, operators(json.get("operation")));
    }

    @Override
    public String toString() {
        return json.get("name").asText();
    }

    private String operators(JsonNode operation) {
        return switch (type()) {
            case "chained" ->
                aggregate("in0", operation.get("first"), "first")
                        + aggregate("first", operation.get("second"), "result");
            case "count" -> WINDOW.formatted("in0", "@Window(count = " + operation.get("size") + ")", "result", "", "");
            case "window_join" -> JOIN.formatted(window(operation.get("window")));
            case "interval_join" -> {
                long lower = operation.get("lower").asLong()
                        + (operation.get("lowerInclusive").asBoolean() ? 0 : 1);
                long upper = operation.get("upper").asLong()
                        - (operation.get("upperInclusive").asBoolean() ? 0 : 1);
                yield JOIN.formatted("@Within(lower = \"%dms\", upper = \"%dms\")".formatted(lower, upper));
            }
            case "timers" ->
                TIMERS.formatted(
                        operation.get("round").asLong(),
                        operation.get("delay").asLong(),
                        !operation.get("followUp").isNull(),
                        operation.get("followUp").asLong());
            default -> aggregate("in0", operation, "result");
        };
    }

    private static String aggregate(String from, JsonNode window, String name) {
        return WINDOW.formatted(from, window(window), name, "TimeWindow window,", "window.start(), window.end(),");
    }

    private static String window(JsonNode window) {
        List<String> attributes = new ArrayList<>();
        for (String name : List.of("size", "slide", "offset", "gap")) {
            if (window.has(name)) {
                attributes.add(name + " = " + millis(window.get(name)));
            }
        }
        return "@Window(" + String.join(", ", attributes) + ")";
    }

    private static String millis(JsonNode number) {
        return "\"" + number.asLong() + "ms\"";
    }
}
