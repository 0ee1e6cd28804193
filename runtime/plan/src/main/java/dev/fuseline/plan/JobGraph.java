package dev.fuseline.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The second graph: the chains as one launch runs them, every parallelism and partitioner known. It is immutable. */
public final class JobGraph {
    private final StreamGraph streamGraph;
    private final LaunchParallelism launch;
    private final JobVertex[] vertexOfChain;
    private final List<JobVertex> vertices;
    private final List<JobEdge> edges;

    private JobGraph(StreamGraph streamGraph, LaunchParallelism launch) {
        this.streamGraph = streamGraph;
        this.launch = launch;
        this.vertexOfChain = new JobVertex[streamGraph.chains().size()];
        this.vertices = joinChains();
        this.edges = connect();
    }

    /**
     * Plans one launch.
     *
     * @throws PlanException if it leaves a forward edge between unequal parallelisms
     */
    public static JobGraph of(StreamGraph streamGraph, LaunchParallelism launch) {
        return new JobGraph(streamGraph, launch);
    }

    public StreamGraph streamGraph() {
        return streamGraph;
    }

    public LaunchParallelism launchParallelism() {
        return launch;
    }

    /** The vertices, each after those it reads. */
    public List<JobVertex> vertices() {
        return vertices;
    }

    /** The edges between vertices, in the order of their stream edges' ids. */
    public List<JobEdge> edges() {
        return edges;
    }

    public JobVertex vertexOf(FusedChain chain) {
        return vertexOfChain[chain.id()];
    }

    public JobVertex vertexOf(StreamNode node) {
        return vertexOf(streamGraph.chainOf(node));
    }

    /** Whether both ends of an edge are in one vertex, fused by javac or chained by this launch. */
    public boolean isChained(StreamEdge edge) {
        return edge.fused() || (edge.chainsAtLaunch() && parallelism(edge.from()) == parallelism(edge.to()));
    }

    /** An operator's number of subtasks. */
    public int parallelism(StreamNode node) {
        return node.parallelism() == StreamNode.INHERITED ? launch.value() : node.parallelism();
    }

    /** Which of the five levels set an operator's parallelism. */
    public ParallelismOrigin parallelismOrigin(StreamNode node) {
        return node.parallelism() == StreamNode.INHERITED ? launch.origin() : node.parallelismOrigin();
    }

    /** An edge's partitioner in this launch; never {@link Partitioner#AUTO}. */
    public Partitioner partitioner(StreamEdge edge) {
        if (edge.partition() != Partitioner.AUTO) {
            return edge.partition();
        }
        return parallelism(edge.from()) == parallelism(edge.to()) ? Partitioner.FORWARD : Partitioner.REBALANCE;
    }

    /** A sentence for the user if a parallelism was asked for at launch and no operator takes it. */
    public Optional<String> overriddenLaunch() {
        if (launch.origin() == ParallelismOrigin.CORES
                || streamGraph.dependsOnLaunch()
                || streamGraph.parallelism() == launch.value()) {
            return Optional.empty();
        }
        String winner = streamGraph.parallelism() == StreamNode.INHERITED
                ? "every operator of " + streamGraph.name() + " has its own parallelism"
                : "@Parallelism(" + streamGraph.parallelism() + ") on " + streamGraph.name() + " overrides it";
        return Optional.of("Parallelism " + launch.value() + " from "
                + launch.origin().phrase() + " is not used: " + winner + ".");
    }

    private List<JobVertex> joinChains() {
        List<JobVertex> joined = new ArrayList<>();
        for (FusedChain chain : streamGraph.chains()) {
            StreamNode head = chain.head();
            JobVertex vertex;
            if (!chain.inEdges().isEmpty() && isChained(chain.inEdges().get(0))) {
                vertex = vertexOf(chain.inEdges().get(0).from());
            } else {
                vertex = new JobVertex(joined.size(), parallelism(head), head.group());
                joined.add(vertex);
            }
            vertex.chains.add(chain);
            vertexOfChain[chain.id()] = vertex;
        }
        return List.copyOf(joined);
    }

    private List<JobEdge> connect() {
        List<JobEdge> connected = new ArrayList<>();
        for (StreamEdge edge : streamGraph.edges()) {
            if (isChained(edge)) {
                continue;
            }
            JobVertex from = vertexOf(edge.from());
            JobVertex to = vertexOf(edge.to());
            if (edge.partition() == Partitioner.FORWARD && from.parallelism() != to.parallelism()) {
                throw forwardMismatch(edge);
            }
            JobEdge next = new JobEdge(connected.size(), edge, from, to, partitioner(edge));
            from.outputs.add(next);
            to.inputs.add(next);
            connected.add(next);
        }
        return List.copyOf(connected);
    }

    private PlanException forwardMismatch(StreamEdge edge) {
        return new PlanException(edge.to().name() + " reads " + edge.outputName()
                + " with @Partition(FORWARD), which needs equal parallelisms, but " + describe(edge.from()) + " and "
                + describe(edge.to()) + ". Make them equal, or use RESCALE or REBALANCE.");
    }

    private String describe(StreamNode node) {
        return node.name() + " has " + parallelism(node) + " (set by "
                + parallelismOrigin(node).phrase() + ")";
    }
}
