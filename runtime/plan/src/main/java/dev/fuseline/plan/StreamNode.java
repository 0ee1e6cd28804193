package dev.fuseline.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One operator of a {@link StreamGraph}. Nodes are equal only to themselves. */
public final class StreamNode {
    /** The parallelism of an operator or a job that leaves it to the next level. */
    public static final int INHERITED = 0;

    /** Where in the graph an operator stands. */
    public enum Kind {
        SOURCE,
        TRANSFORM,
        SINK;

        /** The name that plans show. */
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** What an operator asks of chaining. */
    public enum ChainHint {
        AUTO,
        START_NEW,
        DISABLE
    }

    /** The declaration of a node, from {@link StreamGraph.Builder#node}. */
    public static final class Builder {
        final String name;
        final Kind kind;
        int parallelism = INHERITED;
        ChainHint chain = ChainHint.AUTO;

        @Nullable
        String group;

        boolean pinned;
        String detail = "";

        Builder(String name, Kind kind) {
            this.name = name;
            this.kind = kind;
        }

        /** The operator's own parallelism, or {@link #INHERITED}. */
        public Builder parallelism(int parallelism) {
            this.parallelism = parallelism;
            return this;
        }

        /** The operator's own chain hint. */
        public Builder chain(ChainHint chain) {
            this.chain = chain;
            return this;
        }

        /** The operator's own slot sharing group, or null to inherit one. */
        public Builder group(@Nullable String group) {
            this.group = group;
            return this;
        }

        /** Keeps the operator in the task of its only input, at that parallelism, whatever the hints say. */
        public Builder pinned(boolean pinned) {
            this.pinned = pinned;
            return this;
        }

        /** A few words for plans to show, such as "flat map" or "window 1m". */
        public Builder detail(String detail) {
            this.detail = detail;
            return this;
        }
    }

    private final int id;
    private final String name;
    private final Kind kind;
    private final int declaredParallelism;
    private final ChainHint chain;
    private final @Nullable String declaredGroup;
    private final boolean pinned;
    private final String detail;
    private final int parallelism;
    private final ParallelismOrigin origin;
    private final String group;

    // Filled while the graph is built, never after.
    final List<StreamEdge> inEdges = new ArrayList<>();
    final List<StreamEdge> outEdges = new ArrayList<>();

    StreamNode(int id, Builder declared, int parallelism, ParallelismOrigin origin, String group) {
        this.id = id;
        this.name = declared.name;
        this.kind = declared.kind;
        this.declaredParallelism = declared.parallelism;
        this.chain = declared.chain;
        this.declaredGroup = declared.group;
        this.pinned = declared.pinned;
        this.detail = declared.detail;
        this.parallelism = parallelism;
        this.origin = origin;
        this.group = group;
    }

    /** The index in {@link StreamGraph#nodes()}. */
    public int id() {
        return id;
    }

    public String name() {
        return name;
    }

    public Kind kind() {
        return kind;
    }

    /** The parallelism on the operator's method, or {@link #INHERITED}. */
    public int declaredParallelism() {
        return declaredParallelism;
    }

    /** The parallelism that javac knows, from the method or the class, or {@link #INHERITED} if the launch sets it. */
    public int parallelism() {
        return parallelism;
    }

    /** Which level sets the parallelism; {@link ParallelismOrigin#LAUNCH} stands for all that javac cannot see. */
    public ParallelismOrigin parallelismOrigin() {
        return origin;
    }

    public ChainHint chain() {
        return chain;
    }

    /** The slot sharing group on the operator's method, if any. */
    public @Nullable String declaredGroup() {
        return declaredGroup;
    }

    /** The slot sharing group: its own, else the one all its inputs share, else the job's. */
    public String group() {
        return group;
    }

    /** Whether it always runs in its source's task, as an operator that sets event time and those before it do. */
    public boolean pinned() {
        return pinned;
    }

    /** A few words on what the operator does; may be empty. */
    public String detail() {
        return detail;
    }

    /** The edges it reads, in the order of their ids. */
    public List<StreamEdge> inEdges() {
        return Collections.unmodifiableList(inEdges);
    }

    /** The edges that read it, in the order of their ids. */
    public List<StreamEdge> outEdges() {
        return Collections.unmodifiableList(outEdges);
    }

    @Override
    public String toString() {
        return name;
    }
}
