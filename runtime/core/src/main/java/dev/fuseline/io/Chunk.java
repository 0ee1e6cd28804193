package dev.fuseline.io;

import dev.fuseline.runtime.binding.RecordType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The records of one {@link Input.Reader#read}: consecutive records of one sequence, and the rows among them that could
 * not be read. It takes more than its capacity if it must. A chunk is reused, so a reader must not keep it.
 *
 * @param <T> the type of the records
 */
public final class Chunk<T> {
    private static final long[] NO_LONGS = {};

    private final @Nullable RecordType<T> mutableType;
    private final boolean takesRejected;
    private final List<Rejected> rejected = new ArrayList<>();
    private @Nullable Object[] records;
    private long[] longs = NO_LONGS;
    private boolean unboxed;
    private int capacity;
    private int size;

    /**
     * An empty chunk, for an engine or for the test of a connector.
     *
     * @param type copies the records if they are mutable; null to copy none
     * @param takesRejected false to make {@link #reject} throw
     */
    public Chunk(int capacity, @Nullable RecordType<T> type, boolean takesRejected) {
        this.capacity = capacity;
        this.mutableType = type == null || type.isImmutable() ? null : type;
        this.takesRejected = takesRejected;
        this.records = new Object[Math.max(1, capacity)];
    }

    /** Adds a record, or a copy if it is mutable, so the reader may go on to change or reuse it. */
    public void add(T record) {
        addNew(mutableType == null || record == null ? record : mutableType.copy(record));
    }

    /** Adds a record that nothing else refers to, without copying it. */
    public void addNew(T record) {
        if (record == null) {
            throw new NullPointerException("An input gave a null record");
        }
        if (unboxed) {
            box();
        }
        if (size == records.length) {
            records = Arrays.copyOf(records, size * 2);
        }
        records[size++] = record;
    }

    /** Adds a record without boxing it. Only for a {@code Chunk<Long>}. */
    public void addLong(long record) {
        addRange(record, 1);
    }

    /** Adds {@code count} consecutive numbers without boxing them. Only for a {@code Chunk<Long>}. */
    public void addRange(long first, int count) {
        int start = size;
        if (longs.length < start + count) {
            longs = Arrays.copyOf(longs, Math.max(capacity, Math.max(start + count, start * 2)));
        }
        if (!unboxed) {
            for (int i = 0; i < start; i++) {
                longs[i] = (Long) get(i);
            }
            unboxed = true;
        }
        long[] target = longs;
        for (int i = 0; i < count; i++) {
            target[start + i] = first + i;
        }
        size = start + count;
    }

    /**
     * Reports a row that could not be read.
     *
     * @throws ConnectorException unless the pipeline reads the source's {@code rejected} output
     */
    public void reject(Rejected row) {
        if (!takesRejected) {
            throw new ConnectorException(row.toString());
        }
        rejected.add(row);
    }

    /** How many more records and rejected rows fit. */
    public int room() {
        return Math.max(0, capacity - size - rejected.size());
    }

    /** Whether the reader should stop adding. */
    public boolean isFull() {
        return size + rejected.size() >= capacity;
    }

    /** Whether there is neither a record nor a rejected row. */
    public boolean isEmpty() {
        return size == 0 && rejected.isEmpty();
    }

    /** The number of records. */
    public int size() {
        return size;
    }

    /** The record at {@code index}, which is below {@link #size}. */
    @SuppressWarnings({"unchecked", "NullAway"}) // Below size there are only records.
    public T get(int index) {
        return (T) (unboxed ? Long.valueOf(longs[index]) : records[index]);
    }

    /** The records, up to {@link #size}, if they were added unboxed; otherwise null. */
    public long @Nullable [] longs() {
        return unboxed ? longs : null;
    }

    /** The rejected rows. */
    public List<Rejected> rejected() {
        return rejected;
    }

    /** Empties the chunk. */
    public void clear() {
        clear(capacity);
    }

    /** Empties the chunk and gives it another capacity. */
    public void clear(int newCapacity) {
        capacity = newCapacity;
        if (!unboxed && size > 0) {
            // A young array takes references without the collector's bookkeeping, and frees the old records.
            records = size < capacity / 8 ? erased() : new Object[Math.max(1, capacity)];
        }
        unboxed = false;
        size = 0;
        rejected.clear();
    }

    private @Nullable Object[] erased() {
        Arrays.fill(records, 0, size, null);
        return records;
    }

    private void box() {
        records = Arrays.copyOf(records, Math.max(records.length, size));
        for (int i = 0; i < size; i++) {
            records[i] = longs[i];
        }
        unboxed = false;
    }
}
