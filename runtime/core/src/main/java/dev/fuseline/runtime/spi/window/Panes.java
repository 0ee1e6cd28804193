package dev.fuseline.runtime.spi.window;

import dev.fuseline.runtime.spi.Memory;
import dev.fuseline.runtime.spi.aggregate.Aggregates;
import dev.fuseline.runtime.spi.state.KeyTable;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The panes that still take records, each with a table of aggregates by key. */
final class Panes {
    private static final int SPARE_TABLES = 4;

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
    private Pane current;
    private Pane previous;
    private @Nullable Pane first;
    private long rowsOutsideCurrent;
    private long closedThrough = Long.MIN_VALUE;

    Panes(WindowGrid grid, Aggregates aggregates, Memory memory) {
        this.grid = grid;
        this.aggregates = aggregates;
        this.memory = memory;
        nowhere = new Pane(0, 0, aggregates.newTable(0, 0, Memory.UNLIMITED));
        current = nowhere;
        previous = nowhere;
    }

    KeyTable tableAt(long time) {
        Pane pane = current;
        return pane.holds(time) ? pane.table : turnTo(time);
    }

    /** The table that was asked for last, which the next records are likely to need. */
    KeyTable currentTable() {
        return current.table;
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
        open.pollFirstEntry();
        first = open.isEmpty() ? null : open.firstEntry().getValue();
        if (pane == current) {
            current = nowhere;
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

    private KeyTable turnTo(long time) {
        Pane pane = previous.holds(time) ? previous : paneAt(time);
        rowsOutsideCurrent += current.table.size() - pane.table.size();
        previous = current;
        current = pane;
        return pane.table;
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
        KeyTable table = spareTables.isEmpty() ? aggregates.newTable(0, 0, memory) : spareTables.pop();
        Pane pane = new Pane(grid.paneStart(time), end, table);
        open.put(pane.start, pane);
        if (before == null) {
            first = pane;
        }
        return pane;
    }
}
