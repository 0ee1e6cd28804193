package dev.fuseline.plan;

import java.util.Locale;

/** How an edge spreads the records of one producer subtask over the consumer's subtasks. */
public enum Partitioner {
    /** Nothing was declared: the launch picks {@link #FORWARD} between equal parallelisms, else {@link #REBALANCE}. */
    AUTO,
    /** To the subtask with the same index. */
    FORWARD,
    /** To all subtasks in turn. */
    REBALANCE,
    /** To a range of neighbouring subtasks in turn. */
    RESCALE,
    /** To a subtask picked at random. */
    SHUFFLE,
    /** Every record to every subtask. */
    BROADCAST,
    /** Every record to subtask 0. */
    GLOBAL,
    /** To the subtask that owns the record's key group. */
    HASH;

    /** Whether a producer is wired to a range of consumers rather than to all of them. */
    public boolean isPointwise() {
        return this == FORWARD || this == RESCALE;
    }

    /** The name that plans show. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
