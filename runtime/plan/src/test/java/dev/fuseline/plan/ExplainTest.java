package dev.fuseline.plan;

import static dev.fuseline.plan.StreamNode.Kind.SINK;
import static dev.fuseline.plan.StreamNode.Kind.SOURCE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fuseline.plan.StreamNode.ChainHint;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExplainTest {
    private static String explain(StreamGraph.Builder graph, int parallelism, Explain.Format format) {
        JobGraph job = JobGraph.of(graph.build(), LaunchParallelism.of(parallelism));
        return Explain.of(PhysicalGraph.onIdleCluster(SlotPlan.of(ExecutionGraph.of(job), true), 2, 3), format);
    }

    @Test
    void textShowsAllFourGraphs() {
        assertEquals("""
                WordCount

                StreamGraph: 4 operators
                  lines: source, parallelism 2 (set by the launch)
                  words: flat map, parallelism 2 (set by the launch)
                    reads String from lines: forward
                  counts: window, parallelism 2 (set by the launch)
                    reads from words: hash by word
                  print: sink, parallelism 1 (set by the method)
                    reads Tally from counts: rebalance

                JobGraph: 3 vertices
                  [lines, words, counts.partial] parallelism 2, slot group default
                    words -> counts: hash of partial results; the chain ends because counts is keyed by word
                  [counts] parallelism 2, slot group default
                    counts -> print: rebalance; the chain ends because parallelism changes from 2 to 1
                  [print] parallelism 1, slot group default

                ExecutionGraph: 5 subtasks, 6 channels
                  lines -> words -> counts.partial (1/2)
                  lines -> words -> counts.partial (2/2)
                  counts (1/2) reads words (1-2/2)
                  counts (2/2) reads words (1-2/2)
                  print (1/1) reads counts (1-2/2)

                PhysicalGraph: 2 slots, on 2 task managers of 3 slots
                  task manager 0, slot 0 (group default)
                    lines -> words -> counts.partial (1/2)
                    counts (1/2)
                    print (1/1)
                  task manager 1, slot 0 (group default)
                    lines -> words -> counts.partial (2/2)
                    counts (2/2)
                """, explain(PlannerTest.windowedWordCount(), 2, Explain.Format.TEXT));
    }

    @Test
    void javacMarksWhatOnlyTheLaunchKnows() throws IOException {
        StreamGraph graph = PlannerTest.windowedWordCount().build();
        String text = Explain.compiled(graph, Explain.Format.TEXT);
        assertTrue(
                text.contains("counts -> print: forward or rebalance; the chain may end because only the launch knows"
                        + " whether counts has parallelism 1 too"),
                text);

        JsonNode json = new ObjectMapper().readTree(Explain.compiled(graph, Explain.Format.JSON));
        assertTrue(json.at("/jobGraph/vertices/0/parallelism").isNull());
        assertEquals("launch", json.at("/streamGraph/edges/2/chained").asText());
        assertFalse(json.has("executionGraph"));
    }

    @Test
    void everyRuleHasItsReason() {
        StreamGraph.Builder graph = StreamGraph.builder("Reasons");
        graph.node("in", SOURCE);
        graph.node("alone", SOURCE).chain(ChainHint.DISABLE);
        graph.node("shuffled", SINK);
        graph.node("union", SINK);
        graph.node("pair", SINK);
        graph.node("after", SINK);
        graph.node("apart", SINK).chain(ChainHint.DISABLE);
        graph.node("fresh", SINK).chain(ChainHint.START_NEW);
        graph.node("heavy", SINK).group("big");
        graph.edge("in", "shuffled").partition(Partitioner.SHUFFLE);
        graph.edge("in", "union");
        graph.edge("in", "union");
        graph.edge("in", "pair");
        graph.edge("alone", "pair").input(1);
        graph.edge("alone", "after");
        graph.edge("in", "apart");
        graph.edge("in", "fresh");
        graph.edge("in", "heavy");

        assertEquals(
                List.of(
                        "shuffled has @Partition(SHUFFLE)",
                        "union reads a union",
                        "pair has two inputs",
                        "alone has @Chain(DISABLE)",
                        "apart has @Chain(DISABLE)",
                        "fresh has @Chain(START_NEW)",
                        "in is in slot group default and heavy in big"),
                JobGraph.of(graph.build(), LaunchParallelism.of(1)).edges().stream()
                        .map(JobEdge::reason)
                        .distinct()
                        .toList());
        assertTrue(explain(graph.chaining(false), 1, Explain.Format.TEXT).contains("the pipeline has @Chain(DISABLE)"));
    }

    @Test
    void namesStayTextInJsonAndMermaid() throws IOException {
        String name = "a\"] --> x[<b>`é\n\\";
        StreamGraph.Builder graph = StreamGraph.builder("Odd");
        graph.node(name, SOURCE).group(name);
        graph.node("end", SINK).parallelism(1);
        graph.edge(name, "end");

        JsonNode json = new ObjectMapper().readTree(explain(graph, 2, Explain.Format.JSON));
        assertEquals(name, json.at("/streamGraph/nodes/0/name").asText());

        String chart = explain(graph, 2, Explain.Format.MERMAID);
        assertTrue(chart.contains("n0[\"a#34;#93; --#62; x#91;#60;b#62;#96;é#10;#92;<br>parallelism 2\"]"), chart);
        assertFalse(chart.contains("<b>"), chart);
    }

    @Test
    void mermaidBundlesTheChannelsOfAWideEdge() {
        String chart = explain(PlannerTest.windowedWordCount(), 6, Explain.Format.MERMAID);
        assertTrue(chart.contains("x0 ==>|\"36 channels\"| x1"), chart);
        assertTrue(chart.contains("t11 --> t12"), chart);
    }
}
