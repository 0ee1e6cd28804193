package dev.fuseline.runtime.spi.window;

import dev.fuseline.runtime.spi.Batch;
import dev.fuseline.runtime.spi.Memory;
import dev.fuseline.runtime.spi.Outbox;
import dev.fuseline.runtime.spi.RowLayout;
import dev.fuseline.runtime.spi.aggregate.Aggregates;
import dev.fuseline.runtime.spi.state.KeyTable;
import dev.fuseline.runtime.spi.state.KeyType;
import dev.fuseline.runtime.spi.window.Panes.Pane;

/**
 * Aggregates a sender's records by key and pane before they cross an edge. A row leaves, followed by its pane's start,
 * when the watermark passes the pane, when there are too many rows, and before a checkpoint.
 */
public final class PartialAggregation {
    // Where too few records share a row to pay for large tables, it steps aside for a while: the tables stay so small
    // that they cost next to nothing, and still catch hot keys.
    private static final int MOST_ROWS = 1 << 17;
    private static final int MOST_ROWS_ASIDE = 1 << 9;
    private static final int RECORDS_ASIDE = 64 * MOST_ROWS;
    private static final int CHECK_EVERY = 1 << 8;

    private final KeyType key;
    private final Panes panes;
    private final Outbox outbox;
    private long records;
    private long rowsSent;
    private long recordsAtVerdict;
    private long rowsAtVerdict;
    private long asideUntil;

    public PartialAggregation(WindowGrid grid, Aggregates aggregates, Outbox outbox, Memory memory) {
        this.key = aggregates.key();
        this.outbox = outbox;
        panes = new Panes(grid, aggregates, memory);
    }

    /** The rows that it sends. */
    public static RowLayout layout(Aggregates aggregates) {
        return new RowLayout(aggregates.words() + 1, aggregates.refCodecs());
    }

    /** The table to which a record of this time is added. */
    public KeyTable tableAt(long time) {
        if ((++records & (CHECK_EVERY - 1)) == 0) {
            limitRows();
        }
        return panes.tableAt(time);
    }

    /** Sends the panes that a watermark closes, and then the watermark. */
    public void advanceWatermark(long watermark) {
        sendEndedBy(watermark);
        outbox.advanceWatermark(watermark);
    }

    public void sendAll() {
        sendEndedBy(Long.MAX_VALUE);
    }

    public long recordsIn() {
        return records;
    }

    public long rowsOut() {
        return rowsSent;
    }

    private void limitRows() {
        if (panes.rows() >= (records < asideUntil ? MOST_ROWS_ASIDE : MOST_ROWS - CHECK_EVERY)) {
            sendAll();
        }
        long rows = rowsSent - rowsAtVerdict;
        boolean aside = records <= asideUntil;
        if (aside || rows >= MOST_ROWS / 2) {
            if (!aside && 2 * (records - recordsAtVerdict) < 3 * rows) {
                asideUntil = records + RECORDS_ASIDE;
            }
            recordsAtVerdict = records;
            rowsAtVerdict = rowsSent;
        }
    }

    private void sendEndedBy(long time) {
        for (Pane pane = panes.takeEndedBy(time); pane != null; pane = panes.takeEndedBy(time)) {
            KeyTable table = pane.table;
            for (int slot = table.next(KeyTable.NONE); slot >= 0; slot = table.next(slot)) {
                Batch batch = key.isShared() ? outbox.nextBatch() : outbox.batchFor(key.stableHash(table, slot));
                int row = batch.addRow();
                batch.copyColumns(row, table, slot, table.wordsPerRow, table.refsPerRow);
                batch.words[row * batch.wordsPerRow + table.wordsPerRow] = pane.start;
            }
            rowsSent += table.size();
            panes.recycle(pane);
        }
    }
}
