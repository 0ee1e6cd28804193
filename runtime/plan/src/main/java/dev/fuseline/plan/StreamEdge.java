package dev.fuseline.plan;

import org.jspecify.annotations.Nullable;

/** One output of an operator, read by one input of another. Edges are equal only to themselves. */
public final class StreamEdge {
    /** The {@link #output()} of an edge that reads an operator's main output. */
    public static final String MAIN = "";

    /** The declaration of an edge, from {@link StreamGraph.Builder#edge}. */
    public static final class Builder {
        final String from;
        final String to;
        String output = MAIN;
        int input;
        Partitioner partition = Partitioner.AUTO;
        boolean timed;
        boolean partial;
        String type = "";
        String key = "";

        Builder(String from, String to) {
            this.from = from;
            this.to = to;
        }

        /** The side output that it reads, such as "errors" or "late"; {@link #MAIN} unless set. */
        public Builder output(String output) {
            this.output = output;
            return this;
        }

        /** Which of the consumer's inputs it feeds: 0 unless set, or 1. */
        public Builder input(int input) {
            this.input = input;
            return this;
        }

        /** The declared partitioner; {@link Partitioner#AUTO} unless set. */
        public Builder partition(Partitioner partition) {
            this.partition = partition;
            return this;
        }

        /** Whether its records carry event time. */
        public Builder timed(boolean timed) {
            this.timed = timed;
            return this;
        }

        /** Allows a partial aggregation in the sender, which the edge gets unless javac fuses it. */
        public Builder partial(boolean partial) {
            this.partial = partial;
            return this;
        }

        /** The name of the record type, for plans to show. */
        public Builder type(String type) {
            this.type = type;
            return this;
        }

        /** The key's field paths, for plans to show. */
        public Builder key(String key) {
            this.key = key;
            return this;
        }
    }

    private final int id;
    private final StreamNode from;
    private final StreamNode to;
    private final String output;
    private final int input;
    private final Partitioner partition;
    private final boolean timed;
    private final boolean partial;
    private final String type;
    private final String key;
    private final @Nullable ChainEnd chainEnd;

    StreamEdge(int id, StreamNode from, StreamNode to, Builder declared, @Nullable ChainEnd chainEnd) {
        this.id = id;
        this.from = from;
        this.to = to;
        this.output = declared.output;
        this.input = declared.input;
        this.partition = declared.partition;
        this.timed = declared.timed;
        this.partial = declared.partial && chainEnd != null;
        this.type = declared.type;
        this.key = declared.key;
        this.chainEnd = chainEnd;
    }

    /** The index in {@link StreamGraph#edges()}. */
    public int id() {
        return id;
    }

    public StreamNode from() {
        return from;
    }

    /** The side output that it reads, or {@link #MAIN}. */
    public String output() {
        return output;
    }

    /** The output as a {@code from} attribute names it: "parse" or "parse.errors". */
    public String outputName() {
        return output.isEmpty() ? from.name() : from.name() + "." + output;
    }

    public StreamNode to() {
        return to;
    }

    /** Which of the consumer's inputs it feeds: 0 or 1. */
    public int input() {
        return input;
    }

    /** The declared partitioner; {@link JobEdge#partitioner()} is the resolved one. */
    public Partitioner partition() {
        return partition;
    }

    /** Whether its records carry event time. */
    public boolean timed() {
        return timed;
    }

    /** Whether the sender aggregates first, so that partial results travel instead of records. Never when fused. */
    public boolean partial() {
        return partial;
    }

    /** The name of the record type; may be empty. */
    public String type() {
        return type;
    }

    /** The key's field paths; may be empty. */
    public String key() {
        return key;
    }

    /** Whether javac puts both ends in one {@link FusedChain}. */
    public boolean fused() {
        return chainEnd == null;
    }

    /** Whether it is not fused, yet chains if the launch makes the parallelisms of its ends equal. */
    public boolean chainsAtLaunch() {
        return chainEnd == ChainEnd.UNKNOWN_PARALLELISM;
    }

    /** Why javac does not fuse it, or null if it does. */
    public @Nullable ChainEnd chainEnd() {
        return chainEnd;
    }

    /** Whether it is declared forward between parallelisms that javac knows to differ, which no launch can run. */
    public boolean isForwardMismatch() {
        return partition == Partitioner.FORWARD
                && from.parallelism() != StreamNode.INHERITED
                && to.parallelism() != StreamNode.INHERITED
                && from.parallelism() != to.parallelism();
    }

    @Override
    public String toString() {
        return outputName() + " -> " + to.name();
    }
}
