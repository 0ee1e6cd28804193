package dev.fuseline.conformance.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fuseline.plan.ExecutionGraph;
import dev.fuseline.plan.JobEdge;
import dev.fuseline.plan.JobGraph;
import dev.fuseline.plan.JobVertex;
import dev.fuseline.plan.Partitioner;
import dev.fuseline.plan.SlotPlan;
import dev.fuseline.processor.FuselineProcessor;
import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobRefusedException;
import dev.fuseline.runtime.spi.Jobs;
import dev.fuseline.testsupport.Compiled;
import dev.fuseline.testsupport.InMemoryCompiler;
import dev.fuseline.testsupport.Prerequisites;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Writes each plan recorded from Flink as an annotated class, compiles it, and compares the plan of its job. */
class FlinkPlansTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    @TestFactory
    List<DynamicTest> compiledPipelinesPlanAsFlinkDoes() throws IOException {
        Map<String, JsonNode> cases = new LinkedHashMap<>();
        for (String line : Files.readAllLines(Prerequisites.shared("flink-cases/plans.jsonl"))) {
            cases.put("Case" + cases.size(), JSON.readTree(line));
        }
        assertEquals(300, cases.size());
        Compiled accepted = compile(cases, false).assertClean();
        Compiled refused = compile(cases, true);
        List<DynamicTest> tests = new ArrayList<>();
        cases.forEach((name, recorded) ->
                tests.add(dynamicTest(recorded.get("name").asText(), () -> {
                    if (javacSeesTheMismatch(recorded)) {
                        assertTrue(recorded.get("expected").has("error"));
                        List<String> errors = refused.errors().stream()
                                .filter(error -> error.contains(name + ".java"))
                                .toList();
                        assertFalse(errors.isEmpty());
                        errors.forEach(error -> assertTrue(error.contains("[FuselineForwardMismatch]"), error));
                    } else {
                        check(accepted, name, recorded);
                    }
                })));
        return tests;
    }

    private static void check(Compiled compiled, String name, JsonNode recorded) throws Exception {
        Job job = Seen.job(compiled, name)
                .parallelism(recorded.get("launchParallelism").asInt());
        if (recorded.get("expected").has("error")) {
            String refusal = assertThrows(JobRefusedException.class, job::start).getMessage();
            assertTrue(refusal.contains("needs equal parallelisms"), refusal);
            return;
        }
        JobGraph graph = JobGraph.of(Jobs.definition(job).streamGraph(), Jobs.parallelism(job));
        assertEquals(unordered(recorded.get("expected")), unordered(JSON.valueToTree(asRecorded(graph))));
    }

    private static Map<String, Object> asRecorded(JobGraph graph) {
        List<Object> vertices = new ArrayList<>();
        for (JobVertex vertex : graph.vertices()) {
            vertices.add(Map.of(
                    "operators", vertex.operators().stream().sorted().toList(),
                    "parallelism", vertex.parallelism(),
                    "group", vertex.group()));
        }
        List<Object> edges = new ArrayList<>();
        List<Object> rescaled = new ArrayList<>();
        for (JobEdge edge : graph.edges()) {
            String from = edge.streamEdge().from().name();
            String to = edge.streamEdge().to().name();
            edges.add(Map.of(
                    "from", from, "to", to, "partition", edge.partitioner().label()));
            if (edge.partitioner() == Partitioner.RESCALE) {
                int[][] reads = new int[edge.to().parallelism()][];
                Arrays.setAll(
                        reads,
                        j -> IntStream.range(edge.firstProducer(j), edge.endProducer(j))
                                .toArray());
                rescaled.add(Map.of("from", from, "to", to, "reads", reads));
            }
        }
        ExecutionGraph execution = ExecutionGraph.of(graph);
        return Map.of(
                "vertices",
                vertices,
                "edges",
                edges,
                "rescale",
                rescaled,
                "subtasks",
                execution.subtasks().size(),
                "channels",
                execution.channels(),
                "slots",
                SlotPlan.of(execution, true).slots().size());
    }

    /** Each list of a plan as the number of times that each item occurs. */
    private static Map<String, Object> unordered(JsonNode plan) {
        Map<String, Object> parts = new TreeMap<>();
        plan.forEachEntry((name, part) -> parts.put(
                name,
                part.isArray()
                        ? part.valueStream().collect(Collectors.groupingBy(item -> item, Collectors.counting()))
                        : part.asLong()));
        return parts;
    }

    private static boolean javacSeesTheMismatch(JsonNode recorded) {
        Map<String, Integer> fixed = new HashMap<>();
        for (JsonNode operator : recorded.get("operators")) {
            int own = operator.get("parallelism")
                    .asInt(recorded.get("jobParallelism").asInt());
            fixed.put(operator.get("name").asText(), own);
            for (JsonNode input : operator.get("inputs")) {
                for (JsonNode from : input.get("from")) {
                    int other = fixed.get(from.asText().replace(".side", ""));
                    if (input.get("partition").asText().equals("forward") && own != other && own > 0 && other > 0) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private static Compiled compile(Map<String, JsonNode> cases, boolean mismatched) {
        List<String> sources = cases.entrySet().stream()
                .filter(each -> javacSeesTheMismatch(each.getValue()) == mismatched)
                .map(each -> source(each.getKey(), each.getValue()))
                .toList();
        return InMemoryCompiler.withProcessors(new FuselineProcessor())
                .options("-Xmaxerrs", "1000")
                .compile(sources);
    }

    private static String source(String name, JsonNode recorded) {
        StringBuilder source = new StringBuilder(
                        "import dev.fuseline.*;\nimport java.util.function.LongConsumer;\n@Pipeline")
                .append(hint(" @Parallelism(%s)", recorded.get("jobParallelism")))
                .append(recorded.get("chaining").asBoolean() ? "" : " @Chain(Chain.Mode.DISABLE)")
                .append(" class " + name + " {\n");
        String everything = recorded.toString();
        for (JsonNode operator : recorded.get("operators")) {
            String method = operator.get("name").asText();
            String side = everything.contains("\"" + method + ".side\"") ? ", LongConsumer side" : "";
            String chain = operator.get("chain").asText().toUpperCase(Locale.ROOT);
            source.append(hint("@Parallelism(%s) ", operator.get("parallelism")))
                    .append(hint("@SlotGroup(%s) ", operator.get("group")))
                    .append(chain.equals("AUTO") ? "" : "@Chain(Chain.Mode." + chain + ") ");
            if (operator.get("inputs").isEmpty()) {
                source.append("@Source boolean " + method + "(LongConsumer out" + side + ") { return false; }\n");
            }
            boolean sink = operator.get("kind").asText().equals("sink");
            String type = "long";
            for (JsonNode input : operator.get("inputs")) {
                String from = input.get("from").toString().replace('[', '{').replace(']', '}');
                source.append(partition(input.get("partition").asText()))
                        .append((sink ? "@Sink" : "@Transform") + "(from = " + from + ") ")
                        .append("void " + method + "(" + type + " n" + (sink ? "" : ", LongConsumer out" + side)
                                + ") {}\n");
                type = "Long";
            }
        }
        return source.append("}\n").toString();
    }

    private static String hint(String format, JsonNode value) {
        return value.isNull() ? "" : format.replace("%s", value.toString());
    }

    private static String partition(String partition) {
        return switch (partition) {
            case "auto" -> "";
            case "hash" -> "@KeyBy ";
            default -> "@Partition(Partition.Mode." + partition.toUpperCase(Locale.ROOT) + ") ";
        };
    }
}
