package dev.fuseline.runtime.spi.window;

import dev.fuseline.runtime.spi.Batch;
import dev.fuseline.runtime.spi.FusedTask;
import dev.fuseline.runtime.spi.Memory;
import dev.fuseline.runtime.spi.aggregate.Aggregates;
import dev.fuseline.runtime.spi.state.HashedTable;
import dev.fuseline.runtime.spi.state.KeyTable;

/** Windows on a grid. A record updates one row of its pane's table, however many windows hold that pane. */
public abstract class PanedWindows extends Windows {
    final WindowGrid grid;
    final Aggregates aggregates;
    final Panes panes;

    PanedWindows(WindowGrid grid, Aggregates aggregates, Memory memory) {
        this.grid = grid;
        this.aggregates = aggregates;
        panes = new Panes(grid, aggregates, memory);
    }

    /** The panes to which records are added. */
    public final Panes panes() {
        return panes;
    }

    public final void prefetch(Batch batch, int from) {
        panes.current().table.prefetch(batch, from);
    }

    public final void prefetchText(Batch batch, int from) {
        ((HashedTable) panes.current().table).prefetchText(batch, from);
    }

    /** Takes in the rows that a {@link PartialAggregation} sent. */
    public final void merge(Batch partials) {
        for (int row = 0; row < partials.size; row++) {
            KeyTable table = panes.tableAt(partials.words[(row + 1) * partials.wordsPerRow - 1]);
            if (row % Batch.LOOKAHEAD == 0) {
                partials.prefetch(row);
                table.prefetch(partials, row);
            }
            aggregates.absorb(table, table.slotOf(partials, row), partials, row);
        }
    }

    /** Every bound is a deadline, even with no window open, as windows downstream wait for the watermark. */
    @Override
    public final long clockDeadline() {
        return passed == Long.MIN_VALUE || passed == Long.MAX_VALUE ? FusedTask.NEVER : grid.paneEnd(passed + 1);
    }

    final void pass(long watermark) {
        passed = Math.max(passed, watermark);
        panes.closeThrough(passed);
    }
}
