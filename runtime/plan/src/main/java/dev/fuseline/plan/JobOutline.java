package dev.fuseline.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The job graph as plans show it, before a launch or for one. A parallelism that is not known yet is 0. */
record JobOutline(StreamGraph graph, @Nullable JobGraph launch, List<Vertex> vertices, List<Edge> edges) {
    record Vertex(int id, List<String> operators, int parallelism, String group, List<FusedChain> chains) {}

    record Edge(int id, StreamEdge stream, int from, int to, Partitioner partitioner, String reason) {}

    static JobOutline of(JobGraph job) {
        List<Vertex> vertices = new ArrayList<>();
        for (JobVertex vertex : job.vertices()) {
            vertices.add(
                    new Vertex(vertex.id(), vertex.operators(), vertex.parallelism(), vertex.group(), vertex.chains()));
        }
        List<Edge> edges = new ArrayList<>();
        for (JobEdge edge : job.edges()) {
            edges.add(new Edge(
                    edge.id(), edge.streamEdge(), edge.from().id(), edge.to().id(), edge.partitioner(), edge.reason()));
        }
        return new JobOutline(job.streamGraph(), job, vertices, edges);
    }

    static JobOutline of(StreamGraph graph) {
        List<Vertex> vertices = new ArrayList<>();
        for (FusedChain chain : graph.chains()) {
            StreamNode head = chain.head();
            vertices.add(new Vertex(
                    chain.id(), chain.displayedOperators(), head.parallelism(), head.group(), List.of(chain)));
        }
        List<Edge> edges = new ArrayList<>();
        for (StreamEdge edge : graph.edges()) {
            if (!edge.fused()) {
                String reason = Objects.requireNonNull(edge.chainEnd()).explain(edge);
                int from = graph.chainOf(edge.from()).id();
                int to = graph.chainOf(edge.to()).id();
                edges.add(new Edge(edges.size(), edge, from, to, compiledPartitioner(edge), reason));
            }
        }
        return new JobOutline(graph, null, vertices, edges);
    }

    private static Partitioner compiledPartitioner(StreamEdge edge) {
        int from = edge.from().parallelism();
        int to = edge.to().parallelism();
        if (edge.partition() != Partitioner.AUTO) {
            return edge.partition();
        }
        if (from == to) {
            return Partitioner.FORWARD;
        }
        return from == StreamNode.INHERITED || to == StreamNode.INHERITED ? Partitioner.AUTO : Partitioner.REBALANCE;
    }

    int parallelism(StreamNode node) {
        return launch == null ? node.parallelism() : launch.parallelism(node);
    }

    ParallelismOrigin origin(StreamNode node) {
        return launch == null ? node.parallelismOrigin() : launch.parallelismOrigin(node);
    }

    Partitioner partitioner(StreamEdge edge) {
        return launch == null ? compiledPartitioner(edge) : launch.partitioner(edge);
    }

    /** "fused", "launch" for an edge that a launch chains (or may chain, before one), or "no". */
    String chaining(StreamEdge edge) {
        if (edge.fused()) {
            return "fused";
        }
        return (launch == null ? edge.chainsAtLaunch() : launch.isChained(edge)) ? "launch" : "no";
    }

    /** "parallelism 2", or words that say who will set it. */
    static String describeParallelism(int parallelism) {
        return parallelism == StreamNode.INHERITED ? "parallelism of the launch" : "parallelism " + parallelism;
    }

    /** The partitioner in words: "hash", or both choices where the launch decides. */
    static String describe(Partitioner partitioner) {
        return partitioner == Partitioner.AUTO ? "forward or rebalance" : partitioner.label();
    }
}
