package dev.fuseline.runtime.spi.state;

import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.spi.Batch;
import dev.fuseline.runtime.spi.Memory;
import dev.fuseline.runtime.spi.Rows;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** A table for keys that are objects or have several parts. Rows lie densely, behind an index of their hashes. */
public final class HashedTable extends KeyTable {
    // An index cell holds 32 bits of hash above the slot plus one, so 0 is free. The hash is the stable one, mixed
    // with a seed, until many keys turn out to share one; from then on it is a seeded hash of the key's bytes.
    // A row's first word has IN_USE above the stable hash. In a free row it links to the next free one.
    private static final long IN_USE = 1L << 32;
    private static final int EQUAL_HASHES_ALLOWED = 8;
    private static final int[] NONE_AHEAD = {};

    /** Where generated code puts the parts of a composite key for {@link #slotOfParts}. */
    public final Rows parts;

    private final KeyType key;
    private final long seed = ThreadLocalRandom.current().nextLong();
    private long[] index = {};
    private int[] ahead = NONE_AHEAD;
    private int capacity;
    private int used;
    private int firstFree = NONE;
    private @Nullable ByteWriter keyBytes;

    HashedTable(KeyType key, int wordsPerRow, int refsPerRow, Memory memory) {
        super(wordsPerRow, refsPerRow, memory);
        this.key = key;
        parts = new Rows(1, key.words(), key.refs());
        rebuild(powerOfTwo(0));
    }

    /** The slot of a key that is one object, added if it is new. */
    public int slotOf(int stableHash, Object object) {
        int slot = candidate(stableHash);
        if (slot != NONE && same(object, refs[slot * refsPerRow])) {
            return slot;
        }
        parts.refs[0] = object;
        return slotOfParts(stableHash);
    }

    /** The slot of a key that is one string, added if it is new. It may be null if its {@link TextKeys} are whole. */
    public int slotOf(long head, long tail, @Nullable String text) {
        int slot = candidate(TextKeys.hash(head, tail));
        if (slot != NONE
                && words[slot * wordsPerRow + 1] == head
                && words[slot * wordsPerRow + 2] == tail
                && (TextKeys.isWhole(head) || (text != null && text.equals(refs[slot * refsPerRow])))) {
            return slot;
        }
        return slotOfText(head, tail, text);
    }

    private int slotOfText(long head, long tail, @Nullable String text) {
        parts.words[1] = head;
        parts.words[2] = tail;
        parts.refs[0] = text == null ? TextKeys.text(head, tail) : text;
        return slotOfParts(TextKeys.hash(head, tail));
    }

    /** The slot of the key in {@link #parts}, added if it is new. */
    public int slotOfParts(int stableHash) {
        parts.words[0] = stableHash;
        return slotOf(parts, 0);
    }

    @Override
    public int slotOf(Rows from, int row) {
        int hash = hashOf(from, row);
        int mask = index.length - 1;
        int equalHashes = 0;
        int cell = hash & mask;
        for (; index[cell] != 0; cell = (cell + 1) & mask) {
            if ((int) (index[cell] >>> 32) == hash) {
                int slot = (int) index[cell] - 1;
                if (hasKey(slot, from, row)) {
                    return slot;
                }
                equalHashes++;
            }
        }
        if (equalHashes > EQUAL_HASHES_ALLOWED && keyBytes == null) {
            keyBytes = new ByteWriter();
            reindex();
            return slotOf(from, row);
        }
        if (size == capacity) {
            grow(2L * capacity);
            return slotOf(from, row);
        }
        return insert(from, row, hash, cell);
    }

    @Override
    public void prefetch(Batch batch, int from) {
        prefetch(batch, from, false);
    }

    /** As {@link #prefetch}, for rows that start with their {@link TextKeys} and have no hash. */
    public void prefetchText(Batch batch, int from) {
        prefetch(batch, from, true);
    }

    // Each pass needs only what the one before has loaded.
    private void prefetch(Batch batch, int from, boolean text) {
        if (bytes < PREFETCH_FROM_BYTES * 2 || keyBytes != null) {
            return;
        }
        if (ahead == NONE_AHEAD) {
            ahead = new int[Batch.LOOKAHEAD];
        }
        int count = Math.min(batch.size - from, Batch.LOOKAHEAD);
        long sum = 0;
        for (int i = 0, at = from * batch.wordsPerRow; i < count; i++, at += batch.wordsPerRow) {
            ahead[i] = text ? TextKeys.hash(batch.words[at], batch.words[at + 1]) : (int) batch.words[at];
            sum += index[mix(ahead[i]) & (index.length - 1)];
        }
        for (int i = 0; i < count; i++) {
            int slot = Math.max(0, (int) index[mix(ahead[i]) & (index.length - 1)] - 1);
            ahead[i] = slot;
            sum += words[slot * wordsPerRow] + (refsPerRow > 0 && refs[slot * refsPerRow] != null ? 1 : 0);
        }
        for (int i = 0; i < count && refsPerRow > 0; i++) {
            sum += refs[ahead[i] * refsPerRow] instanceof String held ? held.length() : 0;
        }
        touched = sum;
    }

    @Override
    public int next(int slot) {
        for (int candidate = slot + 1; candidate < used; candidate++) {
            if (isInUse(candidate)) {
                return candidate;
            }
        }
        return NONE;
    }

    @Override
    public void remove(int slot) {
        int mask = index.length - 1;
        int hole = hashOf(this, slot) & mask;
        while ((int) index[hole] != slot + 1) {
            hole = (hole + 1) & mask;
        }
        for (int next = (hole + 1) & mask; index[next] != 0; next = (next + 1) & mask) {
            boolean passedHole = ((next - (int) (index[next] >>> 32)) & mask) >= ((next - hole) & mask);
            if (passedHole) {
                index[hole] = index[next];
                hole = next;
            }
        }
        index[hole] = 0;
        clearRow(slot);
        words[slot * wordsPerRow] = firstFree + 1L;
        firstFree = slot;
        size--;
    }

    @Override
    public void clear() {
        boolean sparse = isSparse();
        long needed = powerOfTwo(size);
        Arrays.fill(words, 0, used * wordsPerRow, 0);
        Arrays.fill(refs, 0, used * refsPerRow, null);
        size = 0;
        used = 0;
        firstFree = NONE;
        if (sparse) {
            rebuild(needed);
        } else {
            Arrays.fill(index, 0);
        }
    }

    @Override
    public void reserve(long keys) {
        if (keys > capacity) {
            grow(powerOfTwo(keys));
        }
    }

    @Override
    public boolean trim() {
        boolean sparse = isSparse();
        if (sparse) {
            rebuild(powerOfTwo(2L * size));
        }
        return sparse;
    }

    @Override
    public long handle(int slot) {
        return slot;
    }

    @Override
    public int find(long handle) {
        return isInUse((int) handle) ? (int) handle : NONE;
    }

    /** The first row with this hash. A second is rare enough for the general way. */
    private int candidate(int stableHash) {
        int hash = mix(stableHash);
        long[] cells = index;
        int mask = cells.length - 1;
        int cell = hash & mask;
        while ((int) (cells[cell] >>> 32) != hash && cells[cell] != 0) {
            cell = (cell + 1) & mask;
        }
        return (int) cells[cell] - 1;
    }

    private boolean isInUse(int slot) {
        return words[slot * wordsPerRow] >= IN_USE;
    }

    private boolean isSparse() {
        return capacity > 256 && size < capacity / 16;
    }

    private static boolean same(Object wanted, @Nullable Object held) {
        // Strings get a call site of their own, which other key types cannot make megamorphic.
        return wanted == held || (wanted instanceof String text ? text.equals(held) : wanted.equals(held));
    }

    private boolean hasKey(int slot, Rows from, int row) {
        for (int i = 1; i < parts.wordsPerRow; i++) {
            if (words[slot * wordsPerRow + i] != from.words[row * from.wordsPerRow + i]) {
                return false;
            }
        }
        for (int i = 0; i < parts.refsPerRow; i++) {
            if (!same(from.ref(row * from.refsPerRow + i), refs[slot * refsPerRow + i])) {
                return false;
            }
        }
        return true;
    }

    private int insert(Rows from, int row, int hash, int cell) {
        int slot = firstFree;
        if (slot == NONE) {
            slot = used++;
        } else {
            firstFree = (int) words[slot * wordsPerRow] - 1;
        }
        copyColumns(slot, from, row, parts.wordsPerRow, parts.refsPerRow);
        words[slot * wordsPerRow] = IN_USE | (words[slot * wordsPerRow] & 0xFFFFFFFFL);
        index[cell] = (long) hash << 32 | (slot + 1);
        size++;
        return slot;
    }

    private int mix(long value) {
        long product = (value ^ seed) * 0x9E3779B97F4A7C15L;
        return (int) (((product ^ (product >>> 32)) * 0xD6E8FEB86659FD93L) >>> 32);
    }

    private int hashOf(Rows rows, int row) {
        ByteWriter encoded = keyBytes;
        if (encoded == null) {
            int stableHash = (int) rows.words[row * rows.wordsPerRow];
            return mix(stableHash);
        }
        encoded.reset();
        key.write(rows, row, encoded);
        byte[] array = encoded.array();
        int hash = 0;
        for (int i = 0; i < encoded.size(); i++) {
            hash = mix((long) hash << Byte.SIZE | (array[i] & 0xFF));
        }
        return hash;
    }

    /** Makes room while every row keeps its slot. */
    private void grow(long newCapacity) {
        long[] oldIndex = index;
        resize(newCapacity);
        for (long cell : oldIndex) {
            if (cell != 0) {
                enter(cell);
            }
        }
    }

    /** Moves the rows together, into smaller arrays. */
    private void rebuild(long newCapacity) {
        int to = 0;
        for (int slot = next(NONE); slot != NONE; slot = next(slot)) {
            copyRow(to++, this, slot);
        }
        for (int slot = to; slot < Math.min(used, newCapacity); slot++) {
            clearRow(slot);
        }
        used = to;
        firstFree = NONE;
        resize(newCapacity);
        reindex();
    }

    private void resize(long newCapacity) {
        account(newCapacity, 2 * newCapacity * Long.BYTES);
        capacity = (int) newCapacity;
        words = Arrays.copyOf(words, capacity * wordsPerRow);
        refs = Arrays.copyOf(refs, capacity * refsPerRow);
        index = new long[2 * capacity];
    }

    private void reindex() {
        Arrays.fill(index, 0);
        for (int slot = next(NONE); slot != NONE; slot = next(slot)) {
            enter((long) hashOf(this, slot) << 32 | (slot + 1));
        }
    }

    private void enter(long entry) {
        int mask = index.length - 1;
        int cell = (int) (entry >>> 32) & mask;
        while (index[cell] != 0) {
            cell = (cell + 1) & mask;
        }
        index[cell] = entry;
    }
}
