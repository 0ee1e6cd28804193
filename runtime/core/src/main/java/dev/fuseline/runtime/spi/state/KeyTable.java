package dev.fuseline.runtime.spi.state;

import dev.fuseline.runtime.spi.Batch;
import dev.fuseline.runtime.spi.Memory;
import dev.fuseline.runtime.spi.Rows;

/**
 * Maps keys to slots, each a row that starts with its key and is otherwise zero and null when new. A slot, and the
 * arrays, hold only until the table next gains or loses a key; a handle holds until {@link #trim}.
 */
public abstract sealed class KeyTable extends Rows permits WordTable, HashedTable {
    /** What a search gives where there is no slot. */
    public static final int NONE = -1;

    // A smaller table stays in the core's own cache.
    static final int PREFETCH_FROM_BYTES = 1 << 19;

    private final Memory memory;
    long bytes;
    int size;

    KeyTable(int wordsPerRow, int refsPerRow, Memory memory) {
        super(0, wordsPerRow, refsPerRow);
        this.memory = memory;
    }

    public final int size() {
        return size;
    }

    /** The slot of the key in another row, added if it is new. */
    public abstract int slotOf(Rows from, int row);

    /** Loads what the rows from {@code from} on will need, so that their cache misses overlap. */
    public abstract void prefetch(Batch batch, int from);

    /** The slot in use after this one, or the first after {@link #NONE}; at the end, {@link #NONE}. */
    public abstract int next(int slot);

    public abstract void remove(int slot);

    /** Removes every key, keeping room for about as many. */
    public abstract void clear();

    /** Makes room for this many keys. */
    public abstract void reserve(long keys);

    /** Shrinks a table that has lost most of its keys, and says whether it did. */
    public abstract boolean trim();

    /** A number by which to {@link #find} a slot's key later. */
    public abstract long handle(int slot);

    /** The slot of a handle's key, or {@link #NONE}. Once that key is removed the slot may be another key's. */
    public abstract int find(long handle);

    /** Gives back the memory of a table that is not used again. */
    public final void release() {
        memory.adjust(-bytes);
        bytes = 0;
    }

    /** Books the memory for this many rows and as many further bytes, before they are allocated. */
    final void account(long rows, long moreBytes) {
        if (rows * Math.max(wordsPerRow, refsPerRow) > Integer.MAX_VALUE - 8 || rows > (1 << 29) + 1) {
            throw new IllegalStateException(
                    "one subtask cannot hold more than " + size + " keys of this operator. Raise its parallelism.");
        }
        long needed = rows * (wordsPerRow * (long) Long.BYTES + refsPerRow * (long) Integer.BYTES) + moreBytes;
        memory.adjust(needed - bytes);
        bytes = needed;
    }

    /** The least power of two that is at least {@code count} and at least 4. */
    static long powerOfTwo(long count) {
        return Long.highestOneBit(Math.max(4, count) - 1) << 1;
    }
}
