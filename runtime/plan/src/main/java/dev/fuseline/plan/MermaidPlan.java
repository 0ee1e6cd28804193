package dev.fuseline.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes a plan as one Mermaid flowchart, with a subgraph for each of its graphs. */
final class MermaidPlan {
    /** An edge with more channels is drawn as one arrow; Mermaid refuses a chart of more than 500. */
    private static final int MAX_DRAWN_CHANNELS = 16;

    private final JobOutline job;
    private final StringBuilder out = new StringBuilder("flowchart TB\n");
    private int depth = 1;

    private MermaidPlan(JobOutline job) {
        this.job = job;
    }

    static String write(JobOutline job, @Nullable PhysicalGraph plan) {
        MermaidPlan chart = new MermaidPlan(job);
        chart.streamGraph();
        chart.jobGraph();
        chart.line("streamGraph ~~~ jobGraph");
        if (plan != null) {
            chart.executionGraph(plan.executionGraph());
            chart.physicalGraph(plan);
            chart.line("jobGraph ~~~ executionGraph ~~~ physicalGraph");
        }
        return chart.out.toString();
    }

    private void streamGraph() {
        open("streamGraph", "StreamGraph");
        for (StreamNode node : job.graph().nodes()) {
            line("n" + node.id() + "[" + label(node.name(), JobOutline.describeParallelism(job.parallelism(node)))
                    + "]");
        }
        for (StreamEdge edge : job.graph().edges()) {
            String partition = JobOutline.describe(job.partitioner(edge));
            String text = edge.output().isEmpty() ? label(partition) : label(edge.output(), partition);
            line("n" + edge.from().id() + " -->|" + text + "| n" + edge.to().id());
        }
        close();
    }

    private void jobGraph() {
        open("jobGraph", "JobGraph");
        for (JobOutline.Vertex vertex : job.vertices()) {
            String operators = String.join(", ", vertex.operators());
            String parallelism = JobOutline.describeParallelism(vertex.parallelism());
            line("v" + vertex.id() + "[" + label(operators, parallelism, "slot group " + vertex.group()) + "]");
        }
        for (JobOutline.Edge edge : job.edges()) {
            line("v" + edge.from() + " -->|" + label(JobOutline.describe(edge.partitioner()), edge.reason()) + "| v"
                    + edge.to());
        }
        close();
    }

    private void executionGraph(ExecutionGraph graph) {
        open("executionGraph", "ExecutionGraph");
        for (ExecutionJobVertex vertex : graph.vertices()) {
            open("x" + vertex.jobVertex().id(), vertex.jobVertex().name());
            for (ExecutionVertex subtask : vertex.subtasks()) {
                line("t" + subtask.id() + "["
                        + label(subtask.index() + 1 + "/" + vertex.subtasks().size()) + "]");
            }
            close();
        }
        for (JobEdge edge : graph.jobGraph().edges()) {
            channels(graph, edge);
        }
        close();
    }

    private void channels(ExecutionGraph graph, JobEdge edge) {
        if (edge.channels() > MAX_DRAWN_CHANNELS) {
            line("x" + edge.from().id() + " ==>|" + label(edge.channels() + " channels") + "| x"
                    + edge.to().id());
            return;
        }
        for (int consumer = 0; consumer < edge.to().parallelism(); consumer++) {
            for (int producer = edge.firstProducer(consumer); producer < edge.endProducer(consumer); producer++) {
                line("t" + graph.subtask(edge.from(), producer).id() + " --> t"
                        + graph.subtask(edge.to(), consumer).id());
            }
        }
    }

    private void physicalGraph(PhysicalGraph plan) {
        Map<Integer, List<String>> slotsByTaskManager = new TreeMap<>();
        boolean placed = !plan.addresses().isEmpty();
        for (SlotPlan.Slot slot : plan.slotPlan().slots()) {
            PhysicalGraph.Address address =
                    placed ? plan.addresses().get(slot.id()) : new PhysicalGraph.Address(0, slot.id());
            List<String> lines = new ArrayList<>();
            lines.add("slot " + address.slot() + ", group " + slot.group());
            for (ExecutionVertex subtask : slot.subtasks()) {
                lines.add(subtask.name());
            }
            slotsByTaskManager
                    .computeIfAbsent(address.taskManager(), unused -> new ArrayList<>())
                    .add("s" + slot.id() + "[" + label(lines.toArray(new String[0])) + "]");
        }
        open("physicalGraph", "PhysicalGraph");
        for (Map.Entry<Integer, List<String>> entry : slotsByTaskManager.entrySet()) {
            open("tm" + entry.getKey(), placed ? "task manager " + entry.getKey() : "does not fit the cluster");
            entry.getValue().forEach(this::line);
            close();
        }
        close();
    }

    private void open(String id, String title) {
        line("subgraph " + id + " [" + label(title) + "]");
        depth++;
        line("direction LR");
    }

    private void close() {
        depth--;
        line("end");
    }

    private void line(String text) {
        out.append("  ".repeat(depth)).append(text).append('\n');
    }

    /** Quoted lines in which everything that Mermaid, Markdown or HTML could act on is an entity. */
    private static String label(String... lines) {
        StringBuilder label = new StringBuilder("\"");
        for (int i = 0; i < lines.length; i++) {
            label.append(i == 0 ? "" : "<br>");
            for (int c : lines[i].codePoints().toArray()) {
                if (Character.isLetterOrDigit(c) || " ,./()-".indexOf(c) >= 0) {
                    label.appendCodePoint(c);
                } else {
                    label.append('#').append(c).append(';');
                }
            }
        }
        return label.append('"').toString();
    }
}
