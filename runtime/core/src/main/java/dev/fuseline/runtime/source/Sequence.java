package dev.fuseline.runtime.source;

import dev.fuseline.io.Input;
import dev.fuseline.io.Split;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A split, how far it has been read, and its event time. Under {@code maxDelay} it is a whole sequence. */
final class Sequence implements Comparable<Sequence> {
    static final long NO_TIME = Long.MIN_VALUE;

    Split position;
    boolean ended;

    /** The newest time so far, for each of the task's gates. */
    final long[] newest;

    // The rest is not stored, and belongs to the task's thread.
    @Nullable
    Feed feed;

    Input.Status status = Input.Status.FETCHING;
    int index;
    long rank;
    int readsAtRank;
    long reads;
    long idleSince = NO_TIME;
    final long[] newestWhenIdle;

    /** For each gate, whether the sequence has been idle since before its first record, and so holds nothing back. */
    final boolean[] silent;

    Sequence(Split position, int gates) {
        this.position = position;
        newest = new long[gates];
        Arrays.fill(newest, NO_TIME);
        newestWhenIdle = new long[gates];
        silent = new boolean[gates];
    }

    Sequence copy() {
        Sequence copy = new Sequence(position, newest.length);
        copy.ended = ended;
        System.arraycopy(newest, 0, copy.newest, 0, newest.length);
        return copy;
    }

    String name() {
        return position.sequence();
    }

    /** Orders sequences by which to read next. */
    @Override
    public int compareTo(Sequence other) {
        return rank != other.rank ? Long.compare(rank, other.rank) : Integer.compare(index, other.index);
    }
}
