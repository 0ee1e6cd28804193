package dev.fuseline.runtime.spi;

import java.util.Arrays;

/** Rows on their way across an edge: all that an engine sees of the data. One thread owns a batch at a time. */
public final class Batch extends Rows {
    /** How many rows a prefetch looks ahead: enough to keep the memory system busy. */
    public static final int LOOKAHEAD = 64;

    public final int capacity;

    /** The number of rows. A batch without rows only carries a watermark. */
    public int size;

    /** No row with this time or an earlier one follows this batch on its channel. */
    public long watermark = Long.MIN_VALUE;

    public Batch(int capacity, int wordsPerRow, int refsPerRow) {
        super(capacity, wordsPerRow, refsPerRow);
        this.capacity = capacity;
    }

    /** Claims the next row. The caller knows that there is room. */
    public int addRow() {
        return size++;
    }

    /** Loads the objects of the rows from {@code from} on, which another core wrote, so that their cache misses overlap. */
    public void prefetch(int from) {
        int sum = 0;
        for (int i = from * refsPerRow, end = Math.min(size, from + LOOKAHEAD) * refsPerRow; i < end; i++) {
            sum += refs[i] instanceof String text ? text.length() : 0;
        }
        touched = sum;
    }

    /** Empties the batch for reuse. */
    public void clear() {
        if (refsPerRow > 0) {
            if (size > capacity / 4) {
                // Storing into a young array skips the collector's write barrier, which outweighs the allocation.
                refs = new Object[refs.length];
            } else {
                Arrays.fill(refs, 0, size * refsPerRow, null);
            }
        }
        size = 0;
        watermark = Long.MIN_VALUE;
    }

    /** Makes this empty batch hold the rows and the watermark of another with the same layout. */
    public void copyFrom(Batch other) {
        System.arraycopy(other.words, 0, words, 0, other.size * wordsPerRow);
        System.arraycopy(other.refs, 0, refs, 0, other.size * refsPerRow);
        size = other.size;
        watermark = other.watermark;
    }
}
