package dev.fuseline.formats.read;

import dev.fuseline.io.ConnectorException;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Cuts the rows that start in a stretch of a file into blocks.
 *
 * <p>The stream begins at or before the stretch, at a row's start. Rows before the stretch are scanned and dropped.
 * That, and no guess about quotes, is how the readers of a split file agree on who owns each row.
 */
final class BlockCutter<T> {
    static final int BLOCK_BYTES = 128 * 1024;

    private static final byte[] NO_BYTES = {};
    private static final int FIRST_BLOCK_BYTES = 8 * 1024;
    private static final int KEPT_OF_LONG_ROW = 1024;
    private static final int BLOCKS_SCANNED_PER_CALL = 64;

    private final TextFile file;
    private final TextFile.Stream in;
    private final Layout<T> layout;
    private final long start;
    private final long end;
    private final int maxRowBytes;
    private final boolean skipsLongRows;

    // buffer[0, length) is what has been read from `offset` on. It begins with a row, unless longRow is set.
    private byte[] buffer;
    private byte[] spare = NO_BYTES;
    private int length;
    private long offset;
    private int blockBytes = FIRST_BLOCK_BYTES;
    private Block.@Nullable BadRow longRow;
    private boolean longRowInQuotes;
    private boolean starved;

    BlockCutter(TextFile file, TextFile.Stream in, long offset, Layout<T> layout, Stretch stretch) {
        this.file = file;
        this.in = in;
        this.offset = offset;
        this.layout = layout;
        this.start = stretch.start();
        this.end = stretch.end();
        this.maxRowBytes = stretch.maxRowBytes();
        this.skipsLongRows = stretch.skipsLongRows();
        this.buffer = new byte[Math.min(blockBytes, maxRowBytes)];
    }

    /** The rows that start from {@code start} up to {@code end}. A row past the limit ends reading, or is skipped. */
    record Stretch(long start, long end, int maxRowBytes, boolean skipsLongRows) {}

    /** Whether every block has been cut. */
    boolean isDone() {
        return longRow == null && (offset >= end || (length == 0 && in.hasEnded()));
    }

    /** How far the file has been cut or skipped. */
    long offset() {
        return offset;
    }

    /** Whether the last call found that a growing file has no further whole row yet. */
    boolean isStarved() {
        return starved;
    }

    /** Takes back the bytes of a block that has been parsed, while they are still in the processor's cache. */
    void recycle(Block<T> block) {
        spare = block.bytes().length == BLOCK_BYTES ? block.bytes() : NO_BYTES;
    }

    /** The next block; or null if there is none, none yet, or it is time to let the caller do other things. */
    @Nullable
    Block<T> next() throws IOException {
        for (int round = 0; round < BLOCKS_SCANNED_PER_CALL && !isDone(); round++) {
            int before = length;
            length = in.fill(buffer, length, buffer.length);
            boolean drained = length < buffer.length && !in.hasEnded();
            if (starved && drained && length == before) {
                return null;
            }
            long offsetBefore = offset;
            Block<T> block = longRow == null ? cut() : skipLongRow(longRow);
            starved = drained && offset == offsetBefore;
            if (block != null || starved) {
                return block;
            }
        }
        return null;
    }

    private @Nullable Block<T> cut() throws IOException {
        int rowsEnd = in.hasEnded() ? length : layout.lastRowEnd(buffer, 0, length);
        if (rowsEnd == 0) {
            return length == buffer.length ? makeRoom() : null;
        }
        int from = firstRowFrom(start, rowsEnd);
        int to = firstRowFrom(end, rowsEnd);
        if (from >= to) {
            drop(rowsEnd);
            return null;
        }
        Block<T> block = new Block<>(buffer, from, to, offset + from, offset + to);
        // Small at first, for the sake of small files, and small again while a followed file trickles.
        blockBytes = length == buffer.length ? Math.min(BLOCK_BYTES, blockBytes * 4) : FIRST_BLOCK_BYTES;
        int size = Math.min(maxRowBytes, length - to < blockBytes / 2 ? blockBytes : blockBytes + length - to);
        byte[] rest = spare.length == size ? spare : new byte[size];
        spare = NO_BYTES;
        System.arraycopy(buffer, to, rest, 0, length - to);
        buffer = rest;
        length -= to;
        offset += to;
        return block;
    }

    /** Where in the buffer the first row at or after {@code target} starts, or {@code rowsEnd}. */
    private int firstRowFrom(long target, int rowsEnd) {
        if (target <= offset) {
            return 0;
        }
        if (target - offset >= rowsEnd) {
            return rowsEnd;
        }
        int at = (int) (target - offset);
        int rowStart = layout.lastRowEnd(buffer, 0, at);
        int next = rowStart == at ? at : layout.rowEnd(buffer, rowStart, rowsEnd);
        return next < 0 ? rowsEnd : next;
    }

    private void drop(int count) {
        System.arraycopy(buffer, count, buffer, 0, length - count);
        length -= count;
        offset += count;
        if (buffer.length < Math.min(BLOCK_BYTES, maxRowBytes)) {
            buffer = Arrays.copyOf(buffer, Math.min(BLOCK_BYTES, maxRowBytes));
        }
    }

    /** The buffer is full and holds no whole row. */
    private @Nullable Block<T> makeRoom() throws IOException {
        if (length < maxRowBytes) {
            buffer = Arrays.copyOf(buffer, (int) Math.min(maxRowBytes, 2L * length));
            return null;
        }
        if (ByteSearch.lineEnd(buffer, 0, length) >= 0) {
            throw unclosedQuote(offset);
        }
        Block.BadRow row =
                new Block.BadRow(offset, Arrays.copyOf(buffer, Math.min(length, KEPT_OF_LONG_ROW)), tooLong());
        if (!skipsLongRows && offset >= start) {
            offset = end;
            return Block.refused(row, row.offset());
        }
        longRow = row;
        longRowInQuotes = false;
        return skipLongRow(row);
    }

    private @Nullable Block<T> skipLongRow(Block.BadRow row) throws IOException {
        int lineEnd = ByteSearch.lineEnd(buffer, 0, length);
        int count = lineEnd < 0 ? length : lineEnd;
        for (int i = 0; i < count && layout.quotesLineBreaks(); i++) {
            longRowInQuotes ^= buffer[i] == '"';
        }
        drop(count);
        if (lineEnd < 0 && !in.hasEnded()) {
            return null;
        }
        if (longRowInQuotes && lineEnd >= 0) {
            throw unclosedQuote(row.offset());
        }
        longRow = null;
        return row.offset() < start ? null : Block.refused(row, offset);
    }

    // The rows after such a quote cannot be told from its text, so they are not rejected one by one.
    private ConnectorException unclosedQuote(long rowOffset) throws IOException {
        try (LineCounter lines = new LineCounter(file)) {
            return new ConnectorException(
                    file.path() + ":" + lines.lineAt(rowOffset) + ": a quote is not closed, and " + tooLong());
        }
    }

    private String tooLong() {
        return "the row is longer than the limit of " + maxRowBytes + " bytes, which the option maxRowBytes(...) sets";
    }
}
