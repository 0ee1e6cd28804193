package dev.fuseline.runtime.spi.window;

import dev.fuseline.runtime.spi.Memory;
import dev.fuseline.runtime.spi.aggregate.Aggregates;
import dev.fuseline.runtime.spi.state.HashedTable;
import dev.fuseline.runtime.spi.state.KeyTable;
import dev.fuseline.runtime.spi.state.WordTable;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The panes that still take records, each with a table of aggregates by key. */
public final class Panes {
    private static final int SPARE_TABLES = 4;
    private static final int PRESIZED_PANES = 16;

    /** The times from {@code start} up to but not including {@code end}. */
    static final class Pane {
        final long start;
        final long end;
        final KeyTable table;

        Pane(long start, long end, KeyTable table) {
            this.start = start;
            this.end = end;
            this.table = table;
        }

        boolean holds(long time) {
            return time >= start && time < end;
        }
    }

    private final WindowGrid grid;
    private final Aggregates aggregates;
    private final Memory memory;
    private final TreeMap<Long, Pane> open = new TreeMap<>();
    private final ArrayDeque<KeyTable> spareTables = new ArrayDeque<>();
    private final Pane nowhere;

    // The current pane again, laid out for the check that every record makes. One of the two tables is null.
    private long start;
    private long end;
    private @Nullable WordTable wordTable;
    private @Nullable HashedTable hashedTable;

    private Pane current;
    private Pane previous;
    private @Nullable Pane first;
    private long rowsOutsideCurrent;
    private int lastSize;
    private long closedThrough = Long.MIN_VALUE;

    Panes(WindowGrid grid, Aggregates aggregates, Memory memory) {
        this.grid = grid;
        this.aggregates = aggregates;
        this.memory = memory;
        nowhere = new Pane(0, 0, aggregates.newTable(0, 0, Memory.UNLIMITED));
        current = nowhere;
        previous = nowhere;
    }

    /** The table to which a record of this time is added, if the key is one primitive. */
    @SuppressWarnings("NullAway")
    public WordTable wordTableAt(long time) {
        turnIfOutside(time);
        return wordTable;
    }

    /** The table to which a record of this time is added, if the key is hashed. */
    @SuppressWarnings("NullAway")
    public HashedTable hashedTableAt(long time) {
        turnIfOutside(time);
        return hashedTable;
    }

    KeyTable tableAt(long time) {
        turnIfOutside(time);
        return current.table;
    }

    /** The pane that was asked for last, which the next records are likely to need. */
    Pane current() {
        return current;
    }

    long rows() {
        return rowsOutsideCurrent + current.table.size();
    }

    Collection<Pane> all() {
        return open.values();
    }

    @Nullable
    Pane first() {
        return first;
    }

    /** Takes out the first pane, if its last time is not after this one. */
    @Nullable
    Pane takeEndedBy(long time) {
        Pane pane = first;
        if (pane == null || pane.end - 1 > time) {
            return null;
        }
        lastSize = pane.table.size();
        open.pollFirstEntry();
        first = open.isEmpty() ? null : open.firstEntry().getValue();
        if (pane == current) {
            makeCurrent(nowhere);
        } else {
            rowsOutsideCurrent -= pane.table.size();
        }
        previous = nowhere;
        return pane;
    }

    /** Refuses from now on to open a pane whose last time is not after this one. */
    void closeThrough(long time) {
        closedThrough = time;
    }

    void recycle(Pane pane) {
        if (spareTables.size() < SPARE_TABLES) {
            pane.table.clear();
            spareTables.push(pane.table);
        } else {
            pane.table.release();
        }
    }

    private void turnIfOutside(long time) {
        if (time < start || time >= end) {
            turnTo(time);
        }
    }

    private void turnTo(long time) {
        Pane pane = previous.holds(time) ? previous : paneAt(time);
        rowsOutsideCurrent += current.table.size() - pane.table.size();
        previous = current;
        makeCurrent(pane);
    }

    private void makeCurrent(Pane pane) {
        current = pane;
        start = pane.start;
        end = pane.end;
        wordTable = pane.table instanceof WordTable table ? table : null;
        hashedTable = pane.table instanceof HashedTable table ? table : null;
    }

    /** The first few open panes are likely to be as large as the last one; a crowd of them need not be. */
    private KeyTable newTable() {
        KeyTable table = aggregates.newTable(0, 0, memory);
        table.reserve(open.size() < PRESIZED_PANES ? lastSize : 0);
        return table;
    }

    private Pane paneAt(long time) {
        Map.Entry<Long, Pane> before = open.floorEntry(time);
        if (before != null && before.getValue().holds(time)) {
            return before.getValue();
        }
        long end = grid.paneEnd(time);
        if (end - 1 <= closedThrough) {
            throw new IllegalStateException("a record dated " + Instant.ofEpochMilli(time)
                    + " came after its window had closed. An operator before this one emitted it for an input without"
                    + " event time, or for a clock timer, after its inputs with event time had ended.");
        }
        KeyTable table = spareTables.isEmpty() ? newTable() : spareTables.pop();
        Pane pane = new Pane(grid.paneStart(time), end, table);
        open.put(pane.start, pane);
        if (before == null) {
            first = pane;
        }
        return pane;
    }
}
