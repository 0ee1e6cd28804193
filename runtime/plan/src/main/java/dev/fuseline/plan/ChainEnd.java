package dev.fuseline.plan;

import org.jspecify.annotations.Nullable;

/** Why the two ends of an edge are not in one chain. The constants stand in the order in which they are tried. */
public enum ChainEnd {
    /** The edge has a partitioner other than forward. */
    PARTITIONED,
    /** The consumer reads a union or has two inputs. */
    SEVERAL_INPUTS,
    /** The class turns chaining off. */
    CHAINING_OFF,
    /** The producer chains with neither neighbour. */
    PRODUCER_DISABLED,
    /** The consumer chains with neither neighbour. */
    CONSUMER_DISABLED,
    /** The consumer starts a new chain. */
    STARTS_NEW,
    /** The ends are in different slot sharing groups. */
    OTHER_GROUP,
    /** The ends have different parallelisms. */
    OTHER_PARALLELISM,
    /** One end's parallelism is fixed and the other's is left to the launch: the edge chains if they are equal. */
    UNKNOWN_PARALLELISM;

    /** The rule that parts two operators at javac time, or null if they fuse. */
    static @Nullable ChainEnd between(
            StreamNode from, StreamNode to, Partitioner partition, int inEdges, boolean chaining) {
        if (partition != Partitioner.AUTO && partition != Partitioner.FORWARD) {
            return PARTITIONED;
        }
        if (inEdges > 1) {
            return SEVERAL_INPUTS;
        }
        if (to.pinned()) {
            return null;
        }
        if (!chaining) {
            return CHAINING_OFF;
        }
        if (from.chain() == StreamNode.ChainHint.DISABLE) {
            return PRODUCER_DISABLED;
        }
        if (to.chain() != StreamNode.ChainHint.AUTO) {
            return to.chain() == StreamNode.ChainHint.DISABLE ? CONSUMER_DISABLED : STARTS_NEW;
        }
        if (!from.group().equals(to.group())) {
            return OTHER_GROUP;
        }
        if (from.parallelism() == to.parallelism()) {
            return null;
        }
        boolean known = from.parallelism() != StreamNode.INHERITED && to.parallelism() != StreamNode.INHERITED;
        return known ? OTHER_PARALLELISM : UNKNOWN_PARALLELISM;
    }

    /** The reason as a clause that can follow "because", such as "counts is keyed by word". */
    public String explain(StreamEdge edge) {
        return explain(edge, edge.from().parallelism(), edge.to().parallelism());
    }

    String explain(StreamEdge edge, int fromParallelism, int toParallelism) {
        String from = edge.from().name();
        String to = edge.to().name();
        return switch (this) {
            case PARTITIONED -> partitioned(edge);
            case SEVERAL_INPUTS -> to + (hasTwoInputs(edge.to()) ? " has two inputs" : " reads a union");
            case CHAINING_OFF -> "the pipeline has @Chain(DISABLE)";
            case PRODUCER_DISABLED -> from + " has @Chain(DISABLE)";
            case CONSUMER_DISABLED -> to + " has @Chain(DISABLE)";
            case STARTS_NEW -> to + " has @Chain(START_NEW)";
            case OTHER_GROUP ->
                from + " is in slot group " + edge.from().group() + " and " + to + " in "
                        + edge.to().group();
            case OTHER_PARALLELISM -> "parallelism changes from " + fromParallelism + " to " + toParallelism;
            case UNKNOWN_PARALLELISM ->
                "only the launch knows whether " + (fromParallelism == StreamNode.INHERITED ? from : to)
                        + " has parallelism " + Math.max(fromParallelism, toParallelism) + " too";
        };
    }

    private static String partitioned(StreamEdge edge) {
        if (edge.partition() != Partitioner.HASH) {
            return edge.to().name() + " has @Partition(" + edge.partition().name() + ")";
        }
        return edge.to().name() + (edge.key().isEmpty() ? " is keyed" : " is keyed by " + edge.key());
    }

    private static boolean hasTwoInputs(StreamNode node) {
        for (StreamEdge edge : node.inEdges()) {
            if (edge.input() == 1) {
                return true;
            }
        }
        return false;
    }
}
