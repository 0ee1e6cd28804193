package dev.fuseline.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The first graph: a pipeline's operators and edges as declared, and the chains that javac fuses from them. It is
 * immutable.
 *
 * <pre>{@code
 * StreamGraph.Builder builder = StreamGraph.builder("WordCount").parallelism(2);
 * builder.node("lines", Kind.SOURCE).parallelism(1);
 * builder.node("print", Kind.SINK);
 * builder.edge("lines", "print").partition(Partitioner.SHUFFLE);
 * StreamGraph graph = builder.build();
 * }</pre>
 */
public final class StreamGraph {
    /** The slot sharing group of a job that names none. */
    public static final String DEFAULT_GROUP = "default";

    /** Collects the declarations of a graph. */
    public static final class Builder {
        private final String name;
        private int parallelism = StreamNode.INHERITED;
        private boolean chaining = true;
        private String group = DEFAULT_GROUP;
        private final List<StreamNode.Builder> nodes = new ArrayList<>();
        private final List<StreamEdge.Builder> edges = new ArrayList<>();

        private Builder(String name) {
            this.name = name;
        }

        /** The parallelism on the class, or {@link StreamNode#INHERITED}. */
        public Builder parallelism(int parallelism) {
            this.parallelism = parallelism;
            return this;
        }

        /** False if the class turns chaining off. */
        public Builder chaining(boolean chaining) {
            this.chaining = chaining;
            return this;
        }

        /** The slot sharing group on the class, or null for the default. */
        public Builder group(@Nullable String group) {
            this.group = group == null ? DEFAULT_GROUP : group;
            return this;
        }

        /** Adds an operator. Every operator comes after those it reads. */
        public StreamNode.Builder node(String name, StreamNode.Kind kind) {
            StreamNode.Builder node = new StreamNode.Builder(name, kind);
            nodes.add(node);
            return node;
        }

        /** Adds an edge between two operators; ids follow the order of these calls. */
        public StreamEdge.Builder edge(String from, String to) {
            StreamEdge.Builder edge = new StreamEdge.Builder(from, to);
            edges.add(edge);
            return edge;
        }

        /**
         * Resolves parallelisms, groups and fused chains.
         *
         * @throws IllegalArgumentException if a name repeats or is unknown, or an edge points backwards
         */
        public StreamGraph build() {
            return new StreamGraph(this);
        }
    }

    private final String name;
    private final int parallelism;
    private final boolean chaining;
    private final String group;
    private final Map<String, StreamNode> byName = new HashMap<>();
    private final List<StreamNode> nodes;
    private final List<StreamEdge> edges;
    private final List<FusedChain> chains;
    private final FusedChain[] chainOfNode;

    private StreamGraph(Builder declared) {
        name = declared.name;
        parallelism = declared.parallelism;
        chaining = declared.chaining;
        group = declared.group;
        Map<String, List<String>> producers = producersByConsumer(declared.edges);
        nodes = resolveNodes(declared.nodes, producers);
        edges = connect(declared.edges, producers);
        chainOfNode = new FusedChain[nodes.size()];
        chains = FusedChain.fuse(nodes, edges, chainOfNode);
    }

    /** Starts the graph of the pipeline with this name. */
    public static Builder builder(String name) {
        return new Builder(name);
    }

    /** Reads what {@link #toText()} wrote. */
    public static StreamGraph parse(String... lines) {
        return GraphText.read(lines);
    }

    /** A compact form, one short line for the job and for each node and edge, that generated code embeds. */
    public List<String> toText() {
        return GraphText.write(this);
    }

    /** The pipeline's name. */
    public String name() {
        return name;
    }

    /** The parallelism on the class, or {@link StreamNode#INHERITED}. */
    public int parallelism() {
        return parallelism;
    }

    /** False if the class turns chaining off. */
    public boolean chaining() {
        return chaining;
    }

    /** The job's default slot sharing group. */
    public String group() {
        return group;
    }

    /** The operators, each after those it reads. */
    public List<StreamNode> nodes() {
        return nodes;
    }

    /** The operator with this name, which must exist. */
    public StreamNode node(String name) {
        StreamNode node = byName.get(name);
        if (node == null) {
            throw new IllegalArgumentException(this.name + " has no operator " + name + " at this point");
        }
        return node;
    }

    public List<StreamEdge> edges() {
        return edges;
    }

    /** The chains that javac fuses, each after those it reads. */
    public List<FusedChain> chains() {
        return chains;
    }

    /** The chain that holds an operator. */
    public FusedChain chainOf(StreamNode node) {
        return chainOfNode[node.id()];
    }

    /** Whether any operator leaves its parallelism to the launch. */
    public boolean dependsOnLaunch() {
        for (StreamNode node : nodes) {
            if (node.parallelism() == StreamNode.INHERITED) {
                return true;
            }
        }
        return false;
    }

    private static Map<String, List<String>> producersByConsumer(List<StreamEdge.Builder> edges) {
        Map<String, List<String>> producers = new HashMap<>();
        for (StreamEdge.Builder edge : edges) {
            List<String> names = producers.get(edge.to);
            if (names == null) {
                names = new ArrayList<>();
                producers.put(edge.to, names);
            }
            names.add(edge.from);
        }
        return producers;
    }

    private List<StreamNode> resolveNodes(List<StreamNode.Builder> declared, Map<String, List<String>> producers) {
        List<StreamNode> resolved = new ArrayList<>();
        for (StreamNode.Builder node : declared) {
            StreamNode next = resolve(resolved.size(), node, producers.getOrDefault(node.name, List.of()));
            if (byName.put(node.name, next) != null) {
                throw new IllegalArgumentException(name + " has two operators named " + node.name);
            }
            resolved.add(next);
        }
        return List.copyOf(resolved);
    }

    private StreamNode resolve(int id, StreamNode.Builder node, List<String> producers) {
        String inherited = sharedGroup(producers);
        if (node.pinned && producers.size() == 1) {
            StreamNode host = node(producers.get(0));
            return new StreamNode(id, node, host.parallelism(), host.parallelismOrigin(), inherited);
        }
        String nodeGroup = node.group == null ? inherited : node.group;
        if (node.parallelism != StreamNode.INHERITED) {
            return new StreamNode(id, node, node.parallelism, ParallelismOrigin.METHOD, nodeGroup);
        }
        ParallelismOrigin origin =
                parallelism == StreamNode.INHERITED ? ParallelismOrigin.LAUNCH : ParallelismOrigin.CLASS;
        return new StreamNode(id, node, parallelism, origin, nodeGroup);
    }

    private String sharedGroup(List<String> producers) {
        String shared = producers.isEmpty() ? group : node(producers.get(0)).group();
        boolean same = true;
        for (String producer : producers) {
            same &= node(producer).group().equals(shared);
        }
        return same ? shared : group;
    }

    private List<StreamEdge> connect(List<StreamEdge.Builder> declared, Map<String, List<String>> producers) {
        List<StreamEdge> connected = new ArrayList<>();
        for (StreamEdge.Builder edge : declared) {
            StreamNode from = node(edge.from);
            StreamNode to = node(edge.to);
            int inEdges = producers.getOrDefault(edge.to, List.of()).size();
            ChainEnd end = ChainEnd.between(from, to, edge.partition, inEdges, chaining);
            StreamEdge next = new StreamEdge(connected.size(), from, to, edge, end);
            from.outEdges.add(next);
            to.inEdges.add(next);
            connected.add(next);
        }
        return List.copyOf(connected);
    }
}
