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
    // Where too few records share a row to pay for large tables, it steps aside for a while: the tables then hold
    // one batch, so they cost next to nothing and still catch hot keys.
    private static final int MOST_ROWS = 120_000;
    private static final int RECORDS_ASIDE = 64 * MOST_ROWS;

    private final KeyType key;
    private final Panes panes;
    private final Outbox outbox;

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

    /** The panes to which records are added. */
    public Panes panes() {
        return panes;
    }

    /** Keeps the tables small. It is called between batches, with the number of records so far. */
    public void limitRows(long records) {
        boolean aside = records < asideUntil;
        if (aside || panes.rows() >= MOST_ROWS) {
            sendAll();
        }
        long rows = rowsSent - rowsAtVerdict;
        if (aside || rows >= MOST_ROWS / 2) {
            if (!aside && 2 * (records - recordsAtVerdict) < 3 * rows) {
                asideUntil = records + RECORDS_ASIDE;
            }
            recordsAtVerdict = records;
            rowsAtVerdict = rowsSent;
        }
    }

    /** Sends the panes that a watermark closes, and then the watermark. */
    public void advanceWatermark(long watermark) {
        sendEndedBy(watermark);
        outbox.advanceWatermark(watermark);
    }

    public void sendAll() {
        sendEndedBy(Long.MAX_VALUE);
    }

    public long rowsOut() {
        return rowsSent;
    }

    private void sendEndedBy(long time) {
        for (Pane pane = panes.takeEndedBy(time); pane != null; pane = panes.takeEndedBy(time)) {
            send(pane.table, pane.start);
            panes.recycle(pane);
        }
    }

    private void send(KeyTable rows, long paneStart) {
        for (int slot = rows.next(KeyTable.NONE); slot >= 0; slot = rows.next(slot)) {
            Batch batch = key.isShared() ? outbox.nextBatch() : outbox.batchFor(key.stableHash(rows, slot));
            int row = batch.addRow();
            batch.copyColumns(row, rows, slot, rows.wordsPerRow, rows.refsPerRow);
            batch.words[row * batch.wordsPerRow + rows.wordsPerRow] = paneStart;
        }
        rowsSent += rows.size();
    }
}
