package dev.fuseline.runtime.spi.window;

import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.codec.Schema;
import dev.fuseline.runtime.spi.KeyGroups;
import dev.fuseline.runtime.spi.Memory;
import dev.fuseline.runtime.spi.Rows;
import dev.fuseline.runtime.spi.StoredState;
import dev.fuseline.runtime.spi.aggregate.Aggregates;
import dev.fuseline.runtime.spi.state.KeyTable;
import dev.fuseline.runtime.spi.state.KeyedStore;
import dev.fuseline.runtime.spi.window.Panes.Pane;
import java.util.ArrayDeque;
import java.util.Arrays;

/** Windows that overlap or leave gaps. A result is the total of a key's panes in the window. */
public final class SlidingWindows extends PanedWindows {
    private final Store store;
    private final PaneTotals totals;
    private final Rows result;

    // The panes in the totals, kept as they were: a checkpoint stores panes, and the totals are built from them again.
    private final ArrayDeque<Pane> queued = new ArrayDeque<>();

    private long nextWindow = Long.MIN_VALUE;
    private boolean closing;
    private int slot;

    public SlidingWindows(String operator, WindowGrid grid, Aggregates aggregates, Memory memory) {
        super(grid, aggregates, memory);
        store = new Store(operator);
        totals = aggregates.areSums() ? new PaneSums(aggregates, memory) : new PaneQueues(aggregates, memory);
        result = new Rows(1, aggregates.words(), aggregates.refs());
    }

    @Override
    public StoredState state() {
        return store;
    }

    @Override
    public boolean nextResult(long watermark) {
        while (closing || startClosing(watermark)) {
            KeyTable keys = totals.keys();
            slot = keys.next(slot);
            if (slot == KeyTable.NONE) {
                finishClosing();
            } else if (!store.wasEmitted(keys, slot)) {
                totals.total(slot, result);
                select(result, 0);
                return true;
            }
        }
        pass(watermark);
        return false;
    }

    private boolean startClosing(long watermark) {
        long window = nextWindow;
        if (totals.keys().size() == 0) {
            Pane first = panes.first();
            if (first == null) {
                return false;
            }
            window = Math.max(window, grid.firstEndingAfter(first.start));
        }
        if (grid.end(window) - 1 > watermark) {
            return false;
        }
        start = grid.start(window);
        end = grid.end(window);
        nextWindow = window + 1;
        for (Pane pane = panes.takeEndedBy(end - 1); pane != null; pane = panes.takeEndedBy(end - 1)) {
            if (pane.start < start) {
                // It lies between two windows.
                panes.recycle(pane);
            } else {
                queued.add(pane);
                totals.enter(pane);
            }
        }
        closing = true;
        slot = KeyTable.NONE;
        return true;
    }

    private void finishClosing() {
        closing = false;
        long nextStart = grid.start(nextWindow);
        while (!queued.isEmpty() && queued.peek().start < nextStart) {
            Pane pane = queued.remove();
            totals.leave(pane);
            panes.recycle(pane);
        }
        totals.keys().trim();
    }

    private final class Store extends KeyedStore {
        // By key group, the watermark up to which results had been emitted when the restored checkpoint was taken.
        // Subtasks that follow the clock differ in it, and after a rescale one subtask has keys of several.
        private long[] emitted = {};
        private long latestEmitted = Long.MIN_VALUE;

        Store(String operator) {
            super(operator, "windows", aggregates.key());
        }

        boolean wasEmitted(Rows rows, int row) {
            return end - 1 <= latestEmitted && end - 1 <= emitted[groupOf(rows, row)];
        }

        @Override
        public Schema schema() {
            return Schema.tagged(
                    grid.toString(),
                    entrySchema(
                            Schema.field("pane", Schema.VAR_LONG),
                            Schema.field("emitted", Schema.VAR_LONG),
                            Schema.field("aggregates", aggregates.schema())));
        }

        @Override
        public void snapshot(Entries entries) {
            for (Pane pane : queued) {
                snapshot(pane, entries);
            }
            for (Pane pane : panes.all()) {
                snapshot(pane, entries);
            }
        }

        private void snapshot(Pane pane, Entries entries) {
            KeyTable table = pane.table;
            for (int row = table.next(KeyTable.NONE); row >= 0; row = table.next(row)) {
                ByteWriter out = startEntry(entries, table, row);
                out.writeVarLong(pane.start);
                out.writeVarLong(passed >= latestEmitted ? passed : Math.max(passed, emitted[groupOf(table, row)]));
                aggregates.write(table, row, out);
            }
        }

        @Override
        public void restoreEntry(ByteReader in) {
            if (emitted.length == 0) {
                emitted = new long[KeyGroups.COUNT];
                Arrays.fill(emitted, Long.MIN_VALUE);
            }
            Rows key = readKey(in);
            KeyTable table = panes.tableAt(in.readVarLong());
            long through = in.readVarLong();
            emitted[groupOf(key, 0)] = through;
            latestEmitted = Math.max(latestEmitted, through);
            aggregates.read(in, table, table.slotOf(key, 0));
        }
    }
}
