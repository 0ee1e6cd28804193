package dev.fuseline.plan;

import java.util.ArrayList;
import java.util.List;

/** The third graph: the subtasks of one run and the channels between them. Only the subtasks' states change. */
public final class ExecutionGraph {
    private final JobGraph jobGraph;
    private final List<ExecutionJobVertex> vertices;
    private final List<ExecutionVertex> subtasks;

    private ExecutionGraph(JobGraph jobGraph) {
        this.jobGraph = jobGraph;
        List<ExecutionJobVertex> expanded = new ArrayList<>();
        List<ExecutionVertex> all = new ArrayList<>();
        for (JobVertex vertex : jobGraph.vertices()) {
            int first = all.size();
            for (int index = 0; index < vertex.parallelism(); index++) {
                all.add(new ExecutionVertex(first + index, vertex, index));
            }
            expanded.add(new ExecutionJobVertex(vertex, List.copyOf(all.subList(first, all.size()))));
        }
        this.vertices = List.copyOf(expanded);
        this.subtasks = List.copyOf(all);
    }

    /** Expands every vertex into subtasks, all of them {@link ExecutionState#CREATED}. */
    public static ExecutionGraph of(JobGraph jobGraph) {
        return new ExecutionGraph(jobGraph);
    }

    public JobGraph jobGraph() {
        return jobGraph;
    }

    /** One for each job vertex, in the same order. */
    public List<ExecutionJobVertex> vertices() {
        return vertices;
    }

    /** All subtasks, vertex by vertex. */
    public List<ExecutionVertex> subtasks() {
        return subtasks;
    }

    public ExecutionVertex subtask(JobVertex vertex, int index) {
        return vertices.get(vertex.id()).subtasks().get(index);
    }

    /** The number of channels, without making them. */
    public long channels() {
        long channels = 0;
        for (JobEdge edge : jobGraph.edges()) {
            channels += edge.channels();
        }
        return channels;
    }

    /** The channels into a subtask, by edge and then by producer. Made on each call, as there may be very many. */
    public List<ExecutionEdge> inputs(ExecutionVertex consumer) {
        List<ExecutionEdge> channels = new ArrayList<>();
        for (JobEdge edge : consumer.jobVertex().inputs()) {
            for (int i = edge.firstProducer(consumer.index()); i < edge.endProducer(consumer.index()); i++) {
                channels.add(
                        new ExecutionEdge(new IntermediateResultPartition(edge, subtask(edge.from(), i)), consumer));
            }
        }
        return channels;
    }

    /** What a subtask writes: one partition for each edge that leaves its vertex. */
    public List<IntermediateResultPartition> outputs(ExecutionVertex producer) {
        List<IntermediateResultPartition> partitions = new ArrayList<>();
        for (JobEdge edge : producer.jobVertex().outputs()) {
            partitions.add(new IntermediateResultPartition(edge, producer));
        }
        return partitions;
    }
}
