package dev.fuseline.formats.read;

import dev.fuseline.io.Chunk;
import dev.fuseline.io.ConnectorException;
import dev.fuseline.io.Input;
import dev.fuseline.io.Input.Status;
import dev.fuseline.io.Rejected;
import dev.fuseline.io.Split;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import org.jspecify.annotations.Nullable;

/**
 * Reads the rows that start within a split. Parsers give no offsets, so the position is the start of a block and the
 * number of rows taken from there. After {@link #close} it can be read again, and opens the file anew.
 */
final class RowReader<T> implements Input.Reader<T> {
    private final TextFile file;
    private final RowFormat format;
    private final Split split;
    private final int maxRowBytes;
    private final Input.Context<T> context;
    private final LineCounter lines;

    private long offset;
    private boolean atRow;
    private int rowsDone;
    private byte[] mark;

    private @Nullable Layout<T> layout;
    private @Nullable Opened opened;

    // The block that starts at `offset`, unless the next one has yet to be taken.
    private @Nullable Block<T> block;

    RowReader(TextFile file, RowFormat format, Split split, int maxRowBytes, Input.Context<T> context) {
        this.file = file;
        this.format = format;
        this.split = split;
        this.maxRowBytes = maxRowBytes;
        this.context = context;
        this.lines = new LineCounter(file);
        Place place = Place.of(split);
        offset = split.offset();
        atRow = place.atRow();
        rowsDone = place.rowsDone();
        mark = place.mark();
    }

    private final class Opened {
        final TextFile.Stream in;
        final BlockCutter<T> cutter;
        final ParseAhead<T> ahead;

        Opened(Layout<T> layout) throws IOException {
            long start = Math.max(offset, layout.dataStart());
            long scanFrom = atRow ? start : Math.max(layout.dataStart(), layout.quotesLineBreaks() ? 0 : start - 1);
            BlockCutter.Stretch stretch =
                    new BlockCutter.Stretch(start, split.end(), maxRowBytes, context.readsRejected());
            in = file.open(scanFrom);
            cutter = new BlockCutter<>(file, in, scanFrom, layout, stretch);
            ahead = new ParseAhead<>(layout);
        }
    }

    @Override
    public Status read(Chunk<T> out) throws InterruptedException {
        try {
            if (block == null) {
                Status without = takeBlock();
                if (block == null) {
                    return without;
                }
            }
            deliver(block, out);
            // Ending with the last rows lets a file be deleted as soon as they are committed.
            return block == null && offset >= split.end() ? Status.END : Status.MORE;
        } catch (IOException e) {
            throw FileInput.unreadable(file.path(), e);
        } catch (UncheckedIOException e) {
            throw FileInput.unreadable(file.path(), new IOException(e.getMessage(), e));
        }
    }

    @Override
    public Split position() {
        return position(false);
    }

    Split position(boolean removed) {
        return new Place(atRow, rowsDone, removed, mark).in(split.at(offset));
    }

    byte[] mark() {
        return mark;
    }

    boolean isOpen() {
        return opened != null;
    }

    @Override
    public void close() throws IOException {
        Opened closing = opened;
        opened = null;
        block = null;
        layout = null;
        try (lines) {
            if (closing != null) {
                closing.ahead.close();
                closing.in.close();
            }
        }
    }

    /** Sets the next block, or else says why there is none. */
    private Status takeBlock() throws IOException, InterruptedException {
        if (layout == null) {
            layout = format.layout(file, context.type());
            if (layout == null) {
                return file.isGrowing() ? Status.CAUGHT_UP : end(Files.size(file.path()));
            }
        }
        if (opened == null) {
            opened = new Opened(layout);
        }
        BlockCutter<T> cutter = opened.cutter;
        ParseAhead<T> ahead = opened.ahead;
        while (ahead.isEmpty() || ahead.hasRoom()) {
            Block<T> next = cutter.next();
            if (next == null) {
                break;
            }
            ahead.add(next);
        }
        if (ahead.isEmpty()) {
            return cutter.isDone() ? end(cutter.offset()) : cutter.isStarved() ? Status.CAUGHT_UP : Status.MORE;
        }
        block = ahead.take();
        cutter.recycle(block);
        if (file.isGrowing()) {
            mark = opened.in.mark(block.endOffset());
        }
        offset = block.offset();
        atRow = true;
        return Status.MORE;
    }

    private Status end(long reached) {
        if (split.end() != Split.NO_END && reached < split.end()) {
            throw new ConnectorException(file.path() + " was truncated while the job was reading it.");
        }
        return Status.END;
    }

    private void deliver(Block<T> rows, Chunk<T> out) throws IOException {
        int last = (int) Math.min(rows.size(), (long) rowsDone + Math.max(1, out.room()));
        for (; rowsDone < last; rowsDone++) {
            if (rows.isBad(rowsDone)) {
                Block.BadRow bad = rows.badRow(rowsDone);
                out.reject(Rejected.of(split.sequence(), lines.lineAt(bad.offset()), bad.bytes(), bad.reason()));
            } else {
                out.addNew(rows.record(rowsDone));
            }
        }
        // After a restart blocks are cut afresh, so the rows that are done may reach into the next.
        if (rowsDone >= rows.size()) {
            rowsDone -= rows.size();
            offset = rows.endOffset();
            block = null;
        }
    }
}
