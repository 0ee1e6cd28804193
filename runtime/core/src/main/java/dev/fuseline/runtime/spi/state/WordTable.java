package dev.fuseline.runtime.spi.state;

import dev.fuseline.runtime.spi.Batch;
import dev.fuseline.runtime.spi.Memory;
import dev.fuseline.runtime.spi.Rows;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;

/** A table for keys of one primitive. Rows lie in the hash table itself, so a look-up costs one cache miss. */
public final class WordTable extends KeyTable {
    // Linear probing. A row holds its key with the sign flipped, and 0 if it is free: a common key such as 0 must not
    // need a branch of its own. The one key that flips to 0 has a row after the others. Multipliers are even, so a key
    // has the same home flipped or not.
    // Multiplying by the golden ratio spreads consecutive keys almost without collisions. Keys that defeat it, or
    // that arrive in the order of another such table, show as long probes, and the multiplier becomes a random one.
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C16L;
    private static final int PROBES_ALLOWED_PER_KEY = 4;

    private long multiplier = GOLDEN_RATIO;
    private int capacity;
    private int shift;
    private int growAt;
    private long probeAllowance;
    private boolean hasZero;

    public WordTable(int wordsPerRow, int refsPerRow, Memory memory) {
        super(wordsPerRow, refsPerRow, memory);
        allocate(capacityFor(0));
    }

    /** Turns a key into the first word of its row, and back. */
    public static long flip(long word) {
        return word ^ Long.MIN_VALUE;
    }

    /** The slot of a key, added if it is new. */
    public int slotOf(long key) {
        return slotOfFlipped(flip(key));
    }

    private int slotOfFlipped(long key) {
        long[] rows = words;
        int slot = home(key);
        while (true) {
            long found = rows[slot * wordsPerRow];
            if (found == 0) {
                return insert(key, slot);
            }
            if (found == key) {
                return slot;
            }
            slot = (slot + 1) & (capacity - 1);
        }
    }

    @Override
    public int slotOf(Rows from, int row) {
        return slotOfFlipped(from.words[row * from.wordsPerRow]);
    }

    @Override
    public void prefetch(Batch batch, int from) {
        if (bytes < PREFETCH_FROM_BYTES) {
            return;
        }
        int to = Math.min(batch.size, from + Batch.LOOKAHEAD);
        long sum = 0;
        for (int row = from; row < to; row++) {
            sum += words[home(batch.words[row * batch.wordsPerRow]) * wordsPerRow];
        }
        if (refsPerRow > 0) {
            for (int row = from; row < to; row++) {
                sum += refs[home(batch.words[row * batch.wordsPerRow]) * refsPerRow] == null ? 0 : 1;
            }
        }
        touched = sum;
    }

    @Override
    public int next(int slot) {
        for (int candidate = slot + 1; candidate < capacity; candidate++) {
            if (words[candidate * wordsPerRow] != 0) {
                return candidate;
            }
        }
        return hasZero && slot < capacity ? capacity : NONE;
    }

    @Override
    public void remove(int slot) {
        size--;
        int hole = slot;
        if (slot == capacity) {
            hasZero = false;
        } else {
            int mask = capacity - 1;
            for (int next = (slot + 1) & mask; words[next * wordsPerRow] != 0; next = (next + 1) & mask) {
                boolean passedHole = ((next - home(words[next * wordsPerRow])) & mask) >= ((next - hole) & mask);
                if (passedHole) {
                    copyRow(hole, this, next);
                    hole = next;
                }
            }
        }
        clearRow(hole);
    }

    @Override
    public void clear() {
        if (isSparse()) {
            allocate(capacityFor(size));
        } else {
            Arrays.fill(words, 0);
            Arrays.fill(refs, null);
            probeAllowance = capacity;
        }
        size = 0;
        hasZero = false;
        multiplier = GOLDEN_RATIO;
    }

    @Override
    public void reserve(long keys) {
        if (keys > growAt) {
            rehash(capacityFor(keys));
        }
    }

    @Override
    public boolean trim() {
        boolean sparse = isSparse();
        if (sparse) {
            rehash(capacityFor(2L * size));
        }
        return sparse;
    }

    @Override
    public long handle(int slot) {
        return words[slot * wordsPerRow];
    }

    @Override
    public int find(long key) {
        if (key == 0) {
            return hasZero ? capacity : NONE;
        }
        int slot = probe(key);
        return words[slot * wordsPerRow] == 0 ? NONE : slot;
    }

    private int home(long key) {
        return (int) ((key * multiplier) >>> shift);
    }

    private int probe(long key) {
        int slot = home(key);
        while (words[slot * wordsPerRow] != 0 && words[slot * wordsPerRow] != key) {
            slot = (slot + 1) & (capacity - 1);
        }
        return slot;
    }

    private int insert(long key, int freeSlot) {
        if (key == 0) {
            size += hasZero ? 0 : 1;
            hasZero = true;
            return capacity;
        }
        probeAllowance += PROBES_ALLOWED_PER_KEY - ((freeSlot - home(key)) & (capacity - 1));
        int slot = size >= growAt || probeAllowance < 0 ? makeRoom(key) : freeSlot;
        words[slot * wordsPerRow] = key;
        size++;
        return slot;
    }

    private int makeRoom(long key) {
        if (probeAllowance < 0) {
            multiplier = ThreadLocalRandom.current().nextLong() << 2 | 2;
        }
        rehash(size >= growAt ? 2L * capacity : capacity);
        return probe(key);
    }

    private boolean isSparse() {
        return capacity > 256 && size < capacity / 16;
    }

    private static long capacityFor(long keys) {
        return powerOfTwo(2 * keys);
    }

    private void rehash(long newCapacity) {
        Rows old = new Rows(0, wordsPerRow, refsPerRow);
        old.words = words;
        old.refs = refs;
        int oldCapacity = capacity;
        allocate(newCapacity);
        for (int row = 0; row < oldCapacity; row++) {
            long key = old.words[row * wordsPerRow];
            if (key != 0) {
                copyRow(probe(key), old, row);
            }
        }
        copyRow(capacity, old, oldCapacity);
    }

    private void allocate(long newCapacity) {
        account(newCapacity + 1, 0);
        capacity = (int) newCapacity;
        shift = Long.numberOfLeadingZeros(newCapacity) + 1;
        growAt = capacity / 2;
        probeAllowance = newCapacity;
        words = new long[(capacity + 1) * wordsPerRow];
        if (refsPerRow > 0) {
            refs = new Object[(capacity + 1) * refsPerRow];
        }
    }
}
