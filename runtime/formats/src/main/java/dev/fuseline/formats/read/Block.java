package dev.fuseline.formats.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Consecutive whole rows of a file and, once parsed, what they gave.
 *
 * @param <T> the type of the records
 */
public final class Block<T> {
    private final byte[] bytes;
    private final int from;
    private final int to;
    private final long offset;
    private final long endOffset;

    // A record or a BadRow for each row that is not blank.
    private final List<Object> rows = new ArrayList<>();

    /** A row that gave no record, and where it starts in the file. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record BadRow(long offset, byte[] bytes, String reason) {}

    /** The rows in {@code bytes[from, to)}, which lie between the two offsets of their file. */
    Block(byte[] bytes, int from, int to, long offset, long endOffset) {
        this.bytes = bytes;
        this.from = from;
        this.to = to;
        this.offset = offset;
        this.endOffset = endOffset;
    }

    public byte[] bytes() {
        return bytes;
    }

    public int from() {
        return from;
    }

    public int to() {
        return to;
    }

    public void add(T record) {
        rows.add(record);
    }

    /** Rejects the row in {@code bytes[rowFrom, rowTo)}. */
    public void reject(int rowFrom, int rowTo, String reason) {
        rows.add(new BadRow(offset + rowFrom - from, Arrays.copyOfRange(bytes, rowFrom, rowTo), reason));
    }

    int size() {
        return rows.size();
    }

    boolean isBad(int row) {
        return rows.get(row) instanceof BadRow;
    }

    BadRow badRow(int row) {
        return (BadRow) rows.get(row);
    }

    @SuppressWarnings("unchecked") // What is not a BadRow was added as a T.
    T record(int row) {
        return (T) rows.get(row);
    }

    long offset() {
        return offset;
    }

    long endOffset() {
        return endOffset;
    }

    /** A row that is refused unread, and of which only the start is kept. */
    static <T> Block<T> refused(BadRow row, long endOffset) {
        Block<T> block = new Block<>(row.bytes(), 0, 0, row.offset(), endOffset);
        block.rows.add(row);
        return block;
    }
}
