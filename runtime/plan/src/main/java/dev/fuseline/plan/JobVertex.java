package dev.fuseline.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The operators that share a thread: one fused chain, and those that the launch chains to it. */
public final class JobVertex {
    private final int id;
    private final int parallelism;
    private final String group;

    // Filled while the JobGraph is built, never after.
    final List<FusedChain> chains = new ArrayList<>();
    final List<JobEdge> inputs = new ArrayList<>();
    final List<JobEdge> outputs = new ArrayList<>();

    JobVertex(int id, int parallelism, String group) {
        this.id = id;
        this.parallelism = parallelism;
        this.group = group;
    }

    /** The index in {@link JobGraph#vertices()}. */
    public int id() {
        return id;
    }

    public int parallelism() {
        return parallelism;
    }

    /** The slot sharing group. */
    public String group() {
        return group;
    }

    /** The fused chains, each after the one it reads. All but the first have one in-edge, chained at launch. */
    public List<FusedChain> chains() {
        return Collections.unmodifiableList(chains);
    }

    /** The only operator that reads from other vertices, or the source. */
    public StreamNode head() {
        return chains.get(0).head();
    }

    /** The operators' names, the head first; a partial aggregation for operator X follows its chain as "X.partial". */
    public List<String> operators() {
        List<String> names = new ArrayList<>();
        for (FusedChain chain : chains) {
            names.addAll(chain.displayedOperators());
        }
        return names;
    }

    /** A name for threads and messages, such as "counts -> print"; a long chain shows its ends only. */
    public String name() {
        List<String> names = operators();
        if (names.size() > 4) {
            return names.get(0) + " -> " + names.get(1) + " -> ... -> " + names.get(names.size() - 1);
        }
        return String.join(" -> ", names);
    }

    /** The edges from other vertices, in the order of their ids. */
    public List<JobEdge> inputs() {
        return Collections.unmodifiableList(inputs);
    }

    /** The edges to other vertices, in the order of their ids. */
    public List<JobEdge> outputs() {
        return Collections.unmodifiableList(outputs);
    }

    @Override
    public String toString() {
        return name();
    }
}
