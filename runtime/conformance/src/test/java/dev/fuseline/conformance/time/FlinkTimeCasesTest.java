package dev.fuseline.conformance.time;

import static dev.fuseline.conformance.time.Trial.assertSameElements;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fuseline.runtime.Job;
import dev.fuseline.testing.PipelineDriver;
import dev.fuseline.testsupport.Compiled;
import dev.fuseline.testsupport.InMemoryCompiler;
import dev.fuseline.testsupport.Prerequisites;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.ObjLongConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs the event-time cases recorded from Flink as compiled pipelines, and expects Flink's rows and timestamps. */
class FlinkTimeCasesTest {
    /** Writes each result as Flink's row reads. Flink dates a count window at the end of time, which is left out. */
    private static final class Rows implements ObjLongConsumer<Event> {
        final List<String> lines = new ArrayList<>();
        private final String type;
        private final Map<String, Integer> countsByKey = new HashMap<>();

        Rows(String type) {
            this.type = type;
        }

        @Override
        public synchronized void accept(Event row, long time) {
            int index = countsByKey.merge(row.name(), 1, Integer::sum) - 1;
            boolean indexed = type.equals("count") || type.equals("timers");
            lines.add(row.name() + (indexed ? " " + index : "") + row.tag() + (type.equals("count") ? "" : " " + time));
        }
    }

    @TestFactory
    Stream<DynamicTest> everyCaseGivesFlinksRows() throws IOException {
        ObjectMapper mapper = new ObjectMapper();
        List<RecordedCase> cases = new ArrayList<>();
        for (String line : Files.readAllLines(Prerequisites.shared("flink-cases/time.jsonl"))) {
            cases.add(new RecordedCase(cases.size(), mapper.readTree(line)));
        }
        assertEquals(80, cases.size());
        Compiled compiled = InMemoryCompiler.withProcessors()
                .compile(cases.stream().map(RecordedCase::source).toList())
                .assertClean();
        return cases.stream().map(recorded -> dynamicTest(recorded.toString(), () -> check(recorded, compiled)));
    }

    private static void check(RecordedCase recorded, Compiled compiled) {
        List<String> expected = expected(recorded);
        for (int parallelism : new int[] {1, 3}) {
            Rows rows = new Rows(recorded.type());
            job(recorded, compiled, rows).parallelism(parallelism).run();
            assertSameElements(expected, rows.lines, "at parallelism " + parallelism);
        }

        // The engine reads so short an input at one go. Here the watermark moves after each record, as it did in Flink.
        Rows rows = new Rows(recorded.type());
        PipelineDriver driver = PipelineDriver.setup(
                        job(recorded, compiled, rows).parallelism(3))
                .keep("rows")
                .crashAfterEveryRecord()
                .start();
        for (int input = 0; input < recorded.inputCount(); input++) {
            driver.sendAll("in" + input, recorded.input(input));
        }
        driver.finish();
        assertSameElements(expected, rows.lines, "with a crash after each record");
        if (recorded.type().equals("chained")) {
            Rows first = new Rows(recorded.type());
            driver.<Event>timestamped("first").forEach(row -> first.accept(row.value(), row.time()));
            assertSameElements(lines(recorded, "intermediate"), first.lines, "the first window");
        }
    }

    private static Job job(RecordedCase recorded, Compiled compiled, Rows rows) {
        return (Job) compiled.call(recorded.className(), "job", recorded, rows);
    }

    /** Flink's rows, but for the two rules in which Fuseline differs. */
    private static List<String> expected(RecordedCase recorded) {
        List<String> expected = lines(recorded, "expected");
        if (recorded.json().has("watermarkSensitive")) {
            // Records exactly one gap apart share a session, wherever the watermark is.
            assertEquals(List.of("a 0 10 1 1 1 1 9", "a 10 25 2 12 4 8 24"), expected.subList(0, 2));
            expected.subList(0, 2).clear();
            expected.add("a 0 25 3 13 1 8 24");
        }
        if (recorded.type().equals("count")) {
            expected.addAll(unfinishedCountWindows(recorded));
        }
        return expected;
    }

    private static List<String> unfinishedCountWindows(RecordedCase recorded) {
        int size = recorded.json().get("operation").get("size").asInt();
        List<String> lines = new ArrayList<>();
        recorded.input(0).stream().collect(Collectors.groupingBy(Event::name)).forEach((key, events) -> {
            int index = events.size() / size;
            LongSummaryStatistics rest = events.subList(index * size, events.size()).stream()
                    .mapToLong(Event::value)
                    .summaryStatistics();
            if (rest.getCount() > 0) {
                lines.add("%s %d %d %d %d %d"
                        .formatted(key, index, rest.getCount(), rest.getSum(), rest.getMin(), rest.getMax()));
            }
        });
        return lines;
    }

    private static List<String> lines(RecordedCase recorded, String property) {
        List<String> lines = new ArrayList<>();
        for (JsonNode row : recorded.json().get(property)) {
            StringJoiner line = new StringJoiner(" ");
            for (Map.Entry<String, JsonNode> field : row.properties()) {
                if (!(recorded.type().equals("count") && field.getKey().equals("timestamp"))) {
                    line.add(field.getValue().asText());
                }
            }
            lines.add(line.toString());
        }
        return lines;
    }
}
