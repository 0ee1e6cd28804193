package dev.fuseline.runtime.spi.window;

import dev.fuseline.runtime.spi.Memory;
import dev.fuseline.runtime.spi.Rows;
import dev.fuseline.runtime.spi.aggregate.Aggregates;
import dev.fuseline.runtime.spi.aggregate.Words;
import dev.fuseline.runtime.spi.state.KeyTable;
import dev.fuseline.runtime.spi.window.Panes.Pane;

/** The totals of counts and integer sums, from which a pane that leaves can simply be subtracted. */
final class PaneSums implements PaneTotals {
    private final KeyTable keys;
    private final int firstSum;

    // The word after the sums: how many panes have the key.
    private final int holders;

    PaneSums(Aggregates aggregates, Memory memory) {
        keys = aggregates.newTable(1, 0, memory);
        firstSum = aggregates.key().words();
        holders = aggregates.words();
    }

    @Override
    public KeyTable keys() {
        return keys;
    }

    @Override
    public void enter(Pane pane) {
        KeyTable table = pane.table;
        keys.reserve(table.size());
        for (int row = table.next(KeyTable.NONE); row >= 0; row = table.next(row)) {
            int at = keys.slotOf(table, row) * keys.wordsPerRow;
            long[] words = keys.words;
            for (int i = firstSum; i < holders; i++) {
                words[at + i] = Words.add(words[at + i], table.words[row * holders + i]);
            }
            words[at + holders]++;
        }
    }

    @Override
    public void leave(Pane pane) {
        KeyTable table = pane.table;
        for (int row = table.next(KeyTable.NONE); row >= 0; row = table.next(row)) {
            int slot = keys.slotOf(table, row);
            int at = slot * keys.wordsPerRow;
            long[] words = keys.words;
            for (int i = firstSum; i < holders; i++) {
                words[at + i] = Words.subtract(words[at + i], table.words[row * holders + i]);
            }
            if (--words[at + holders] == 0) {
                keys.remove(slot);
            }
        }
    }

    @Override
    public void total(int slot, Rows result) {
        result.copyRow(0, keys, slot);
    }
}
