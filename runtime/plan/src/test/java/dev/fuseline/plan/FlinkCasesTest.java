package dev.fuseline.plan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fuseline.testsupport.Prerequisites;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The planner alone against plans recorded from Flink, through the text form that generated code embeds. */
class FlinkCasesTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    @TestFactory
    List<DynamicTest> plansAsFlinkDoes() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (String line : Files.readAllLines(Prerequisites.shared("flink-cases/plans.jsonl"))) {
            JsonNode recorded = JSON.readTree(line);
            tests.add(DynamicTest.dynamicTest(recorded.get("name").asText(), () -> check(recorded)));
        }
        assertEquals(300, tests.size());
        return tests;
    }

    private static void check(JsonNode recorded) throws IOException {
        StreamGraph graph = StreamGraph.parse(declare(recorded).toText().toArray(String[]::new));
        LaunchParallelism launch =
                LaunchParallelism.of(recorded.get("launchParallelism").asInt());
        JsonNode expected = recorded.get("expected");
        if (expected.has("error")) {
            PlanException refusal = assertThrows(PlanException.class, () -> JobGraph.of(graph, launch));
            assertTrue(refusal.getMessage().contains("@Partition(FORWARD)"), refusal.getMessage());
            return;
        }
        JobGraph job = JobGraph.of(graph, launch);
        SlotPlan slots = SlotPlan.of(ExecutionGraph.of(job), true);
        JsonNode plan = JSON.readTree(Explain.of(PhysicalGraph.sizedToFit(slots), Explain.Format.JSON));

        assertEquals(vertices(expected.get("vertices")), vertices(plan.at("/jobGraph/vertices")));
        assertEquals(edges(expected.get("edges")), edges(plan.at("/jobGraph/edges")));
        assertEquals(expected.get("subtasks"), plan.at("/executionGraph/subtasks"));
        assertEquals(expected.get("channels"), plan.at("/executionGraph/channels"));
        assertEquals(expected.get("slots"), plan.at("/physicalGraph/slots"));
        assertEquals(recordedWiring(expected.get("rescale")), wiring(job));
        checkSlots(slots);
    }

    private static StreamGraph declare(JsonNode recorded) {
        StreamGraph.Builder graph = StreamGraph.builder(recorded.get("name").asText())
                .parallelism(recorded.get("jobParallelism").asInt())
                .chaining(recorded.get("chaining").asBoolean());
        for (JsonNode operator : recorded.get("operators")) {
            String name = operator.get("name").asText();
            graph.node(name, StreamNode.Kind.valueOf(constant(operator.get("kind"))))
                    .parallelism(operator.get("parallelism").asInt())
                    .chain(StreamNode.ChainHint.valueOf(constant(operator.get("chain"))))
                    .group(operator.get("group").textValue());
            for (int input = 0; input < operator.get("inputs").size(); input++) {
                JsonNode declared = operator.get("inputs").get(input);
                for (JsonNode from : declared.get("from")) {
                    String[] parts = from.asText().split("\\.", 2);
                    graph.edge(parts[0], name)
                            .output(parts.length == 1 ? StreamEdge.MAIN : parts[1])
                            .input(input)
                            .partition(Partitioner.valueOf(constant(declared.get("partition"))));
                }
            }
        }
        return graph.build();
    }

    private static void checkSlots(SlotPlan plan) {
        ExecutionGraph graph = plan.executionGraph();
        for (SlotPlan.Slot slot : plan.slots()) {
            Set<JobVertex> vertices = new HashSet<>();
            for (ExecutionVertex subtask : slot.subtasks()) {
                assertTrue(vertices.add(subtask.jobVertex()), "two subtasks of one vertex share a slot");
                assertEquals(slot.group(), subtask.jobVertex().group());
            }
        }
        int channels = 0;
        for (ExecutionVertex subtask : graph.subtasks()) {
            for (ExecutionEdge channel : graph.inputs(subtask)) {
                channels++;
                JobEdge edge = channel.partition().edge();
                if (edge.partitioner() == Partitioner.FORWARD
                        && edge.from().group().equals(edge.to().group())) {
                    assertEquals(plan.slotOf(channel.partition().producer()), plan.slotOf(subtask));
                }
            }
        }
        assertEquals(graph.channels(), channels);
    }

    private static List<String> vertices(JsonNode vertices) {
        return elements(vertices)
                .map(v -> elements(v.get("operators"))
                                .map(JsonNode::asText)
                                .sorted()
                                .toList() + " " + v.get("parallelism") + " " + v.get("group"))
                .sorted()
                .toList();
    }

    private static List<String> edges(JsonNode edges) {
        return elements(edges)
                .map(e -> e.get("from") + " " + e.get("to") + " " + e.get("partition"))
                .sorted()
                .toList();
    }

    private static List<String> recordedWiring(JsonNode rescaled) {
        return elements(rescaled)
                .map(e -> e.get("from").asText() + " " + e.get("to").asText() + " " + e.get("reads"))
                .sorted()
                .toList();
    }

    private static List<String> wiring(JobGraph job) {
        return job.edges().stream()
                .filter(edge -> edge.partitioner() == Partitioner.RESCALE)
                .map(edge -> edge.streamEdge().from() + " " + edge.streamEdge().to() + " "
                        + JSON.valueToTree(IntStream.range(0, edge.to().parallelism())
                                .mapToObj(j -> IntStream.range(edge.firstProducer(j), edge.endProducer(j))
                                        .toArray())
                                .toList()))
                .sorted()
                .toList();
    }

    private static Stream<JsonNode> elements(JsonNode array) {
        return IntStream.range(0, array.size()).mapToObj(array::get);
    }

    private static String constant(JsonNode text) {
        return text.asText().toUpperCase(Locale.ROOT);
    }
}
