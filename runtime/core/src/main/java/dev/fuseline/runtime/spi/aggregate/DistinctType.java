package dev.fuseline.runtime.spi.aggregate;

import dev.fuseline.runtime.spi.Rows;
import dev.fuseline.runtime.spi.state.KeyTable;

/**
 * The type of a set of values. A sliding window does not merge such sets, which would cost a pass over every pane for
 * each result. It keeps a tally instead: a set that knows how many panes hold each value.
 */
abstract class DistinctType<A> extends AccumulatorType<A> {
    /** An empty set whose rows have this many words after the value. */
    abstract A create(int moreWords);

    abstract KeyTable values(A set);

    @Override
    final A create() {
        return create(0);
    }

    @Override
    final void merge(A into, A from) {
        KeyTable target = values(into);
        KeyTable source = values(from);
        target.reserve(source.size());
        for (int slot = source.next(KeyTable.NONE); slot >= 0; slot = source.next(slot)) {
            target.slotOf(source, slot);
        }
    }

    @Override
    final int weight(A set) {
        return values(set).size();
    }

    /** Counts the values of a pane's set into a tally, with a change of 1, or out of it again, with -1. */
    final void tally(Rows tallies, int index, Rows panes, int paneIndex, int change) {
        if (panes.refs[paneIndex] == null) {
            return;
        }
        if (tallies.refs[index] == null) {
            tallies.refs[index] = create(1);
        }
        KeyTable tally = values(tallies.<A>ref(index));
        KeyTable pane = values(panes.<A>ref(paneIndex));
        tally.reserve(pane.size());
        for (int row = pane.next(KeyTable.NONE); row >= 0; row = pane.next(row)) {
            int slot = tally.slotOf(pane, row);
            int holders = (slot + 1) * tally.wordsPerRow - 1;
            tally.words[holders] += change;
            if (tally.words[holders] == 0) {
                tally.remove(slot);
            }
        }
        tally.trim();
    }
}
