package dev.fuseline.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A tree of operators that javac writes as one class. Only its head reads from outside. */
public final class FusedChain {
    private final int id;

    // Filled by fuse(), never after.
    private final List<StreamNode> nodes = new ArrayList<>();
    private final List<StreamEdge> outEdges = new ArrayList<>();

    private FusedChain(int id) {
        this.id = id;
    }

    /** Groups the nodes along their fused edges, and notes each node's chain in {@code chainOfNode}. */
    static List<FusedChain> fuse(List<StreamNode> nodes, List<StreamEdge> edges, FusedChain[] chainOfNode) {
        List<FusedChain> chains = new ArrayList<>();
        for (StreamNode node : nodes) {
            FusedChain chain;
            if (!node.inEdges.isEmpty() && node.inEdges.get(0).fused()) {
                chain = chainOfNode[node.inEdges.get(0).from().id()];
            } else {
                chain = new FusedChain(chains.size());
                chains.add(chain);
            }
            chain.nodes.add(node);
            chainOfNode[node.id()] = chain;
        }
        for (StreamEdge edge : edges) {
            if (!edge.fused()) {
                chainOfNode[edge.from().id()].outEdges.add(edge);
            }
        }
        return List.copyOf(chains);
    }

    /** The index in {@link StreamGraph#chains()}. */
    public int id() {
        return id;
    }

    public StreamNode head() {
        return nodes.get(0);
    }

    /** The operators, the head first and each after the one it reads. */
    public List<StreamNode> nodes() {
        return Collections.unmodifiableList(nodes);
    }

    /** The names of {@link #nodes()}. */
    public List<String> operators() {
        List<String> names = new ArrayList<>(nodes.size());
        for (StreamNode node : nodes) {
            names.add(node.name());
        }
        return names;
    }

    /** The names of {@link #nodes()}, then "X.partial" for each operator X that it sends partial results to. */
    List<String> displayedOperators() {
        List<String> names = operators();
        for (StreamEdge edge : outEdges) {
            String partial = edge.to().name() + ".partial";
            if (edge.partial() && !names.contains(partial)) {
                names.add(partial);
            }
        }
        return names;
    }

    /** The edges into the head, in the order of their ids; none if the head is a source. */
    public List<StreamEdge> inEdges() {
        return head().inEdges();
    }

    /** The unfused edges that leave any of its operators, in the order of their ids. */
    public List<StreamEdge> outEdges() {
        return Collections.unmodifiableList(outEdges);
    }

    @Override
    public String toString() {
        return String.join(" -> ", operators());
    }
}
