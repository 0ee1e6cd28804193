package dev.fuseline.plan;

import static dev.fuseline.plan.StreamNode.Kind.SINK;
import static dev.fuseline.plan.StreamNode.Kind.SOURCE;
import static dev.fuseline.plan.StreamNode.Kind.TRANSFORM;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The rules that Flink's recorded plans do not reach. */
class PlannerTest {
    /** Source, flat map, keyed window and a sink of parallelism 1. */
    static StreamGraph.Builder windowedWordCount() {
        StreamGraph.Builder graph = StreamGraph.builder("WordCount");
        graph.node("lines", SOURCE);
        graph.node("words", TRANSFORM).detail("flat map");
        graph.node("counts", TRANSFORM).detail("window");
        graph.node("print", SINK).parallelism(1);
        graph.edge("lines", "words").type("String");
        graph.edge("words", "counts").partition(Partitioner.HASH).key("word").partial(true);
        graph.edge("counts", "print").type("Tally");
        return graph;
    }

    private static JobGraph launch(StreamGraph.Builder graph, int parallelism) {
        return JobGraph.of(graph.build(), LaunchParallelism.of(parallelism));
    }

    private static List<List<String>> operators(JobGraph job) {
        return job.vertices().stream().map(JobVertex::operators).toList();
    }

    @Test
    void anEdgeChainsOnlyWhenTheLaunchMakesItsEndsEqual() {
        StreamGraph graph = windowedWordCount().build();
        assertEquals("[lines -> words, counts, print]", graph.chains().toString());
        assertTrue(graph.edges().get(2).chainsAtLaunch());

        List<String> first = List.of("lines", "words", "counts.partial");
        assertEquals(List.of(first, List.of("counts", "print")), operators(launch(windowedWordCount(), 1)));
        JobGraph wide = launch(windowedWordCount(), 2);
        assertEquals(List.of(first, List.of("counts"), List.of("print")), operators(wide));
        assertEquals("parallelism changes from 2 to 1", wide.edges().get(1).reason());
    }

    @Test
    void aFusedEdgeGetsNoPartialAggregation() {
        StreamGraph.Builder graph = StreamGraph.builder("Total").parallelism(1);
        graph.node("numbers", SOURCE);
        graph.node("total", SINK);
        graph.edge("numbers", "total").partial(true);
        assertFalse(graph.build().edges().get(0).partial());
        assertTrue(graph.chaining(false).build().edges().get(0).partial());
    }

    @Test
    void classWideHintsDoNotPartAPinnedOperatorFromItsSource() {
        StreamGraph.Builder graph =
                StreamGraph.builder("Logs").parallelism(4).chaining(false).group("main");
        graph.node("lines", SOURCE).parallelism(1).group("readers");
        graph.node("trim", TRANSFORM).pinned(true);
        graph.node("parse", TRANSFORM).pinned(true);
        graph.node("print", SINK);
        graph.edge("lines", "trim");
        graph.edge("trim", "parse");
        graph.edge("parse", "print");

        JobGraph job = launch(graph, 9);
        assertEquals(List.of(List.of("lines", "trim", "parse"), List.of("print")), operators(job));
        assertEquals(1, job.parallelism(job.streamGraph().node("parse")));
        assertEquals(4, job.parallelism(job.streamGraph().node("print")));
    }

    @Test
    void theClassGroupStandsInForTheDefault() {
        StreamGraph.Builder graph = StreamGraph.builder("Groups").group("main");
        graph.node("a", SOURCE);
        graph.node("b", SOURCE).group("other");
        graph.node("both", SINK);
        graph.edge("a", "both");
        graph.edge("b", "both");
        assertEquals(
                List.of("main", "other", "main"),
                graph.build().nodes().stream().map(StreamNode::group).toList());
    }

    @Test
    void theFiveLevelsOfParallelismApplyInOrder() {
        StreamGraph open = windowedWordCount().build();
        StreamGraph fixed = windowedWordCount().parallelism(3).build();
        int cores = Runtime.getRuntime().availableProcessors();

        assertLevel(1, ParallelismOrigin.METHOD, fixed, "print", LaunchParallelism.of(4));
        assertLevel(3, ParallelismOrigin.CLASS, fixed, "words", LaunchParallelism.of(4));
        assertLevel(4, ParallelismOrigin.LAUNCH, open, "words", LaunchParallelism.of(4));
        assertLevel(5, ParallelismOrigin.CONFIG, open, "words", new LaunchParallelism(5, ParallelismOrigin.CONFIG));
        assertLevel(cores, ParallelismOrigin.CORES, open, "words", LaunchParallelism.cores());
        assertThrows(PlanException.class, () -> LaunchParallelism.of(1025));
    }

    private static void assertLevel(
            int value, ParallelismOrigin origin, StreamGraph graph, String operator, LaunchParallelism launch) {
        JobGraph job = JobGraph.of(graph, launch);
        assertEquals(value, job.parallelism(graph.node(operator)));
        assertEquals(origin, job.parallelismOrigin(graph.node(operator)));
    }

    @Test
    void aLaunchValueThatTheClassOverridesIsReported() {
        assertEquals(
                Optional.of("Parallelism 4 from the launch is not used: @Parallelism(3) on WordCount overrides it."),
                launch(windowedWordCount().parallelism(3), 4).overriddenLaunch());
        assertEquals(Optional.empty(), launch(windowedWordCount(), 4).overriddenLaunch());
        assertEquals(
                Optional.empty(), launch(windowedWordCount().parallelism(3), 3).overriddenLaunch());
    }

    @Test
    void slotsAreSharedUnlessAskedOtherwise() {
        ExecutionGraph two = ExecutionGraph.of(launch(windowedWordCount(), 2));
        assertEquals(5, two.subtasks().size());
        assertEquals(2, SlotPlan.of(two, true).slots().size());
        assertEquals(5, SlotPlan.of(two, false).slots().size());

        ExecutionGraph six = ExecutionGraph.of(launch(windowedWordCount(), 6));
        assertEquals(
                6,
                PhysicalGraph.onIdleCluster(SlotPlan.of(six, true), 2, 3).addresses().stream()
                        .distinct()
                        .count());
        assertEquals(
                List.of(),
                PhysicalGraph.onIdleCluster(SlotPlan.of(six, false), 2, 3).addresses());
    }

    @Test
    void producersAndConsumersAgreeOnTheWiring() {
        for (int p = 1; p <= 17; p++) {
            for (int q = 1; q <= 17; q++) {
                StreamGraph.Builder graph = StreamGraph.builder("Rescale");
                graph.node("from", SOURCE).parallelism(p);
                graph.node("to", SINK).parallelism(q);
                graph.edge("from", "to").partition(Partitioner.RESCALE);
                JobEdge edge = launch(graph, 1).edges().get(0);
                for (int i = 0; i < p; i++) {
                    for (int j = 0; j < q; j++) {
                        assertEquals(
                                edge.firstProducer(j) <= i && i < edge.endProducer(j),
                                edge.firstConsumer(i) <= j && j < edge.endConsumer(i),
                                i + " of " + p + " to " + j + " of " + q);
                    }
                }
            }
        }
    }

    @Test
    void anyNameSurvivesTheTextForm() {
        String odd = "a b+c%d=e\n\"f\"";
        StreamGraph.Builder graph = StreamGraph.builder(odd).group(odd);
        graph.node(odd, SOURCE).group("").detail(odd);
        graph.node("edge", SINK);
        graph.edge(odd, "edge").output(odd).key(odd).type(odd).timed(true).input(1);
        List<String> text = graph.build().toText();

        StreamGraph parsed = StreamGraph.parse(text.toArray(String[]::new));
        assertEquals(text, parsed.toText());
        assertEquals(odd + "." + odd, parsed.edges().get(0).outputName());
        assertEquals("", parsed.node("edge").group());
    }

    @Test
    void suggestsOnlyNearNames() {
        List<String> names = List.of("parse", "print", "parallelism");
        assertEquals("parse", Spelling.nearest("prase", names));
        assertEquals("parallelism", Spelling.nearest("Paralelism", names));
        assertNull(Spelling.nearest("window", names));
    }
}
