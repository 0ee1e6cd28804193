package dev.fuseline.io;

import java.util.Objects;

/**
 * A stretch of one sequence that one reader reads: a file or a part of one, a Kafka partition, a socket. A reader's
 * position is a split too, namely what is left, and that is what a checkpoint stores. Immutable.
 */
public final class Split {
    /** The end of a split whose length is not known. */
    public static final long NO_END = Long.MAX_VALUE;

    private static final byte[] NO_STATE = {};

    private final String sequence;
    private final long offset;
    private final long end;
    private final byte[] state;

    private Split(String sequence, long offset, long end, byte[] state) {
        this.sequence = Objects.requireNonNull(sequence, "sequence");
        this.offset = offset;
        this.end = end;
        this.state = state;
    }

    /** The whole of a sequence of unknown length. */
    public static Split of(String sequence) {
        return of(sequence, 0, NO_END);
    }

    /** The stretch from {@code offset} up to {@code end}, in the connector's own unit: bytes, rows or offsets. */
    public static Split of(String sequence, long offset, long end) {
        return new Split(sequence, offset, end, NO_STATE);
    }

    /** This split from {@code newOffset} on. */
    public Split at(long newOffset) {
        return new Split(sequence, newOffset, end, state);
    }

    /** This split with whatever else a reader needs to resume it. It goes into checkpoints, so it holds no secret. */
    public Split withState(byte[] newState) {
        return new Split(sequence, offset, end, newState.clone());
    }

    /** The name of the sequence, which is the same at every launch and is shown to users. */
    public String sequence() {
        return sequence;
    }

    /** Where reading starts. */
    public long offset() {
        return offset;
    }

    /** Where reading stops, or {@link #NO_END}. The engine uses it only to share out the work evenly. */
    public long end() {
        return end;
    }

    /** A copy of what {@link #withState} was given; empty if it never was called. */
    public byte[] state() {
        return state.clone();
    }

    @Override
    public String toString() {
        return sequence + " at " + offset + (end == NO_END ? "" : " of " + end);
    }
}
