package dev.fuseline.runtime.spi.window;

import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.codec.Schema;
import dev.fuseline.runtime.spi.Memory;
import dev.fuseline.runtime.spi.Rows;
import dev.fuseline.runtime.spi.StoredState;
import dev.fuseline.runtime.spi.aggregate.Aggregates;
import dev.fuseline.runtime.spi.state.KeyTable;
import dev.fuseline.runtime.spi.state.KeyedStore;
import dev.fuseline.runtime.spi.window.Panes.Pane;
import org.jspecify.annotations.Nullable;

/** Windows that are each one pane, so that a pane's rows are the results. */
public final class TumblingWindows extends PanedWindows {
    private final Store store;
    private @Nullable Pane closing;
    private int slot;

    public TumblingWindows(String operator, WindowGrid grid, Aggregates aggregates, Memory memory) {
        super(grid, aggregates, memory);
        store = new Store(operator);
    }

    @Override
    public StoredState state() {
        return store;
    }

    @Override
    public boolean nextResult(long watermark) {
        for (Pane pane = closing == null ? nextPane(watermark) : closing; pane != null; pane = nextPane(watermark)) {
            slot = pane.table.next(slot);
            if (slot != KeyTable.NONE) {
                select(pane.table, slot);
                return true;
            }
            panes.recycle(pane);
        }
        pass(watermark);
        return false;
    }

    private @Nullable Pane nextPane(long watermark) {
        Pane pane = panes.takeEndedBy(watermark);
        closing = pane;
        if (pane != null) {
            slot = KeyTable.NONE;
            start = pane.start;
            end = pane.end;
        }
        return pane;
    }

    private final class Store extends KeyedStore {
        Store(String operator) {
            super(operator, "windows", aggregates.key());
        }

        @Override
        public Schema schema() {
            return Schema.tagged(
                    grid.toString(),
                    entrySchema(
                            Schema.field("start", Schema.VAR_LONG), Schema.field("aggregates", aggregates.schema())));
        }

        @Override
        public void snapshot(Entries entries) {
            for (Pane pane : panes.all()) {
                KeyTable table = pane.table;
                for (int row = table.next(KeyTable.NONE); row >= 0; row = table.next(row)) {
                    ByteWriter out = startEntry(entries, table, row);
                    out.writeVarLong(pane.start);
                    aggregates.write(table, row, out);
                }
            }
        }

        @Override
        public void restoreEntry(ByteReader in) {
            Rows key = readKey(in);
            KeyTable table = panes.tableAt(in.readVarLong());
            aggregates.read(in, table, table.slotOf(key, 0));
        }
    }
}
