package dev.fuseline.plan;

import static dev.fuseline.plan.Json.object;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lays a plan out for {@link Json}. A parallelism that only the launch knows is null. */
final class JsonPlan {
    private JsonPlan() {}

    static Object tree(JobOutline job, @Nullable PhysicalGraph plan) {
        Map<String, @Nullable Object> tree =
                object("name", job.graph().name(), "streamGraph", streamGraph(job), "jobGraph", jobGraph(job));
        if (plan != null) {
            tree.put("executionGraph", executionGraph(plan));
            tree.put("physicalGraph", physicalGraph(plan));
        }
        return tree;
    }

    private static Object streamGraph(JobOutline job) {
        List<Object> nodes = new ArrayList<>();
        for (StreamNode node : job.graph().nodes()) {
            Map<String, @Nullable Object> json =
                    object("name", node.name(), "kind", node.kind().label());
            json.put("detail", node.detail());
            json.put("parallelism", known(job.parallelism(node)));
            json.put("parallelismFrom", job.origin(node).name().toLowerCase(Locale.ROOT));
            json.put("group", node.group());
            nodes.add(json);
        }
        List<Object> edges = new ArrayList<>();
        for (StreamEdge edge : job.graph().edges()) {
            Map<String, @Nullable Object> json = ends(edge, job.partitioner(edge));
            json.put("type", edge.type());
            json.put("key", edge.key());
            json.put("eventTime", edge.timed());
            json.put("chained", job.chaining(edge));
            edges.add(json);
        }
        return object("nodes", nodes, "edges", edges);
    }

    private static Object jobGraph(JobOutline job) {
        List<Object> vertices = new ArrayList<>();
        for (JobOutline.Vertex vertex : job.vertices()) {
            List<Object> chains = new ArrayList<>();
            for (FusedChain chain : vertex.chains()) {
                chains.add(chain.operators());
            }
            Map<String, @Nullable Object> json = object("id", vertex.id(), "operators", vertex.operators());
            json.put("parallelism", known(vertex.parallelism()));
            json.put("group", vertex.group());
            json.put("fusedChains", chains);
            vertices.add(json);
        }
        List<Object> edges = new ArrayList<>();
        for (JobOutline.Edge edge : job.edges()) {
            Map<String, @Nullable Object> json = ends(edge.stream(), edge.partitioner());
            json.put("dataSet", edge.id());
            json.put("fromVertex", edge.from());
            json.put("toVertex", edge.to());
            json.put("partial", edge.stream().partial());
            json.put("reason", edge.reason());
            edges.add(json);
        }
        return object("vertices", vertices, "edges", edges);
    }

    private static Object executionGraph(PhysicalGraph plan) {
        ExecutionGraph graph = plan.executionGraph();
        List<Object> subtasks = new ArrayList<>();
        for (ExecutionVertex subtask : graph.subtasks()) {
            int index = subtask.index();
            List<Object> reads = new ArrayList<>();
            for (JobEdge edge : subtask.jobVertex().inputs()) {
                int last = edge.endProducer(index) - 1;
                reads.add(object("dataSet", edge.id(), "first", edge.firstProducer(index), "last", last));
            }
            Map<String, @Nullable Object> json = object("name", subtask.name());
            json.put("vertex", subtask.jobVertex().id());
            json.put("index", index);
            json.put("state", subtask.state());
            json.put("reads", reads);
            subtasks.add(json);
        }
        return object("subtasks", subtasks.size(), "channels", graph.channels(), "executionVertices", subtasks);
    }

    private static Object physicalGraph(PhysicalGraph plan) {
        List<Object> slots = new ArrayList<>();
        for (SlotPlan.Slot slot : plan.slotPlan().slots()) {
            List<Integer> subtasks = new ArrayList<>();
            for (ExecutionVertex subtask : slot.subtasks()) {
                subtasks.add(subtask.id());
            }
            Map<String, @Nullable Object> json = object("group", slot.group(), "executionVertices", subtasks);
            if (!plan.addresses().isEmpty()) {
                json.put("taskManager", plan.addresses().get(slot.id()).taskManager());
                json.put("slot", plan.addresses().get(slot.id()).slot());
            }
            slots.add(json);
        }
        Map<String, @Nullable Object> json = object("slots", slots.size());
        json.put("slotSharing", plan.slotPlan().sharing());
        json.put("taskManagers", plan.taskManagers());
        json.put("slotsPerTaskManager", plan.slotsPerTaskManager());
        json.put("fits", slots.size() <= plan.capacity());
        json.put("placement", slots);
        return json;
    }

    private static Map<String, @Nullable Object> ends(StreamEdge edge, Partitioner partitioner) {
        Map<String, @Nullable Object> json =
                object("from", edge.from().name(), "to", edge.to().name(), "partition", partitioner.label());
        json.put("output", edge.output());
        json.put("input", edge.input());
        return json;
    }

    private static @Nullable Integer known(int parallelism) {
        return parallelism == StreamNode.INHERITED ? null : parallelism;
    }
}
