package dev.fuseline.plan;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a plan for people to read in a terminal. */
final class TextPlan {
    private final JobOutline job;
    private final StringBuilder out = new StringBuilder();

    private TextPlan(JobOutline job) {
        this.job = job;
    }

    static String write(JobOutline job, @Nullable PhysicalGraph plan) {
        TextPlan text = new TextPlan(job);
        text.line(job.graph().name());
        text.streamGraph();
        text.jobGraph();
        if (plan == null) {
            text.line("\nThe ExecutionGraph and the PhysicalGraph depend on the launch: run with --explain.");
        } else {
            text.executionGraph(plan.executionGraph());
            text.physicalGraph(plan);
        }
        return text.out.toString();
    }

    private void streamGraph() {
        line("\nStreamGraph: " + count(job.graph().nodes().size(), "operator"));
        for (StreamNode node : job.graph().nodes()) {
            int parallelism = job.parallelism(node);
            line("  " + node.name() + ": "
                    + (node.detail().isEmpty() ? node.kind().label() : node.detail()) + ", "
                    + JobOutline.describeParallelism(parallelism)
                    + (parallelism == StreamNode.INHERITED
                            ? ""
                            : " (set by " + job.origin(node).phrase() + ")"));
            for (StreamEdge edge : node.inEdges()) {
                line("    reads " + (edge.type().isEmpty() ? "" : edge.type() + " ") + "from " + edge.outputName()
                        + (edge.input() == 1 ? " as its second input" : "") + ": "
                        + JobOutline.describe(job.partitioner(edge))
                        + (edge.key().isEmpty() ? "" : " by " + edge.key())
                        + (edge.timed() ? ", with event time" : ""));
            }
        }
    }

    private void jobGraph() {
        int size = job.vertices().size();
        line("\nJobGraph: " + size + (size == 1 ? " vertex" : " vertices"));
        List<List<JobOutline.Edge>> leaving = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            leaving.add(new ArrayList<>());
        }
        for (JobOutline.Edge edge : job.edges()) {
            leaving.get(edge.from()).add(edge);
        }
        for (JobOutline.Vertex vertex : job.vertices()) {
            line("  [" + String.join(", ", vertex.operators()) + "] "
                    + JobOutline.describeParallelism(vertex.parallelism()) + ", slot group " + vertex.group());
            for (FusedChain chain : vertex.chains().subList(1, vertex.chains().size())) {
                line("    " + chain.inEdges().get(0) + ": chained at launch, as both have parallelism "
                        + vertex.parallelism());
            }
            for (JobOutline.Edge edge : leaving.get(vertex.id())) {
                line("    " + edge.stream() + ": " + JobOutline.describe(edge.partitioner())
                        + (edge.stream().partial() ? " of partial results" : "") + "; the chain "
                        + (job.chaining(edge.stream()).equals("launch") ? "may end" : "ends") + " because "
                        + edge.reason());
            }
        }
    }

    private void executionGraph(ExecutionGraph graph) {
        line("\nExecutionGraph: " + count(graph.subtasks().size(), "subtask") + ", "
                + count(graph.channels(), "channel"));
        for (ExecutionVertex subtask : graph.subtasks()) {
            List<String> reads = new ArrayList<>();
            for (JobEdge edge : subtask.jobVertex().inputs()) {
                int first = edge.firstProducer(subtask.index()) + 1;
                int last = edge.endProducer(subtask.index());
                reads.add(edge.streamEdge().outputName() + " (" + (first == last ? "" : first + "-") + last + "/"
                        + edge.from().parallelism() + ")");
            }
            line("  " + subtask.name() + (reads.isEmpty() ? "" : " reads " + String.join(", ", reads)));
        }
    }

    private void physicalGraph(PhysicalGraph plan) {
        List<SlotPlan.Slot> slots = plan.slotPlan().slots();
        line("\nPhysicalGraph: " + count(slots.size(), "slot")
                + (plan.slotPlan().sharing() ? "" : " without sharing")
                + (plan.addresses().isEmpty() ? ", which do not fit " : ", on ")
                + count(plan.taskManagers(), "task manager") + " of " + count(plan.slotsPerTaskManager(), "slot"));
        for (SlotPlan.Slot slot : slots) {
            String place = "a slot";
            if (!plan.addresses().isEmpty()) {
                PhysicalGraph.Address address = plan.addresses().get(slot.id());
                place = "task manager " + address.taskManager() + ", slot " + address.slot();
            }
            line("  " + place + " (group " + slot.group() + ")");
            for (ExecutionVertex subtask : slot.subtasks()) {
                line("    " + subtask.name());
            }
        }
    }

    private static String count(long n, String noun) {
        return n + " " + noun + (n == 1 ? "" : "s");
    }

    private void line(String text) {
        out.append(text).append('\n');
    }
}
