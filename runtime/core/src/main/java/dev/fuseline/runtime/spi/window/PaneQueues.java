package dev.fuseline.runtime.spi.window;

import dev.fuseline.runtime.spi.Memory;
import dev.fuseline.runtime.spi.Rows;
import dev.fuseline.runtime.spi.aggregate.Aggregates;
import dev.fuseline.runtime.spi.state.KeyTable;
import dev.fuseline.runtime.spi.window.Panes.Pane;
import java.util.Arrays;

/**
 * For each key, the aggregates of its panes in the current sliding window. Adding a pane, dropping one and asking for
 * the total each cost a constant number of merges on average, with no need to subtract.
 */
final class PaneQueues implements PaneTotals {
    // A queue is two stacks of cells. New panes go on the back stack, whose total is in the key's own row. When the
    // front stack runs out the back one is turned over, and each cell takes in all that are newer, so the top of the
    // front holds that stack's total. Aggregates that grow with their records skip those totals, which would copy
    // every record once for each pane; merging their cells costs no more than the size of the result.
    // Sets of distinct values are not merged at all: the key's row tallies them as panes come and go.
    private static final int NO_CELL = 0;

    private final KeyTable keys;
    private final Aggregates aggregates;
    private final boolean keepsTotals;
    private final Memory memory;
    private final Rows cells;
    // Holds a key's tallies while the rest of its row is reset.
    private final Rows tallies;
    private int cellsUsed = 1;
    private int firstFree = NO_CELL;

    // The words after the aggregates: of a key's row, and of a cell.
    private final int front;
    private final int back;
    private final int link;

    PaneQueues(Aggregates aggregates, Memory memory) {
        this.aggregates = aggregates;
        this.memory = memory;
        keepsTotals = !aggregates.grow();
        keys = aggregates.newTable(2, 0, memory);
        cells = new Rows(1, aggregates.words() + 1, aggregates.refs());
        tallies = new Rows(1, 0, aggregates.refs());
        front = aggregates.words();
        back = front + 1;
        link = aggregates.words();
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
            append(table, row);
        }
    }

    @Override
    public void leave(Pane pane) {
        KeyTable table = pane.table;
        for (int row = table.next(KeyTable.NONE); row >= 0; row = table.next(row)) {
            dropOldest(keys.slotOf(table, row));
        }
    }

    private void append(Rows pane, int row) {
        int slot = keys.slotOf(pane, row);
        int at = slot * keys.wordsPerRow;
        int cell = newCell();
        aggregates.merge(cells, cell, pane, row);
        aggregates.shareSets(cells, cell, pane, row);
        aggregates.tallySets(keys, slot, pane, row, 1);
        setLink(cell, (int) keys.words[at + back]);
        keys.words[at + back] = cell;
        if (keepsTotals) {
            aggregates.merge(keys, slot, pane, row);
        }
    }

    private void dropOldest(int slot) {
        int at = slot * keys.wordsPerRow;
        if (keys.words[at + front] == NO_CELL) {
            turnOver(slot);
        }
        int oldest = (int) keys.words[at + front];
        keys.words[at + front] = linkOf(oldest);
        aggregates.tallySets(keys, slot, cells, oldest, -1);
        aggregates.reset(cells, oldest);
        setLink(oldest, firstFree);
        firstFree = oldest;
        if (keys.words[at + front] == NO_CELL && keys.words[at + back] == NO_CELL) {
            keys.remove(slot);
        }
    }

    @Override
    public void total(int slot, Rows result) {
        int at = slot * keys.wordsPerRow;
        result.copyColumns(
                0, keys, slot, aggregates.key().words(), aggregates.key().refs());
        aggregates.reset(result, 0);
        aggregates.shareSets(result, 0, keys, slot);
        int oldest = (int) keys.words[at + front];
        if (keepsTotals) {
            // NO_CELL is a row that has seen nothing.
            aggregates.merge(result, 0, cells, oldest);
            aggregates.merge(result, 0, keys, slot);
        } else {
            mergeStack(oldest, result);
            mergeStack((int) keys.words[at + back], result);
        }
    }

    private void mergeStack(int top, Rows result) {
        for (int cell = top; cell != NO_CELL; cell = linkOf(cell)) {
            aggregates.merge(result, 0, cells, cell);
        }
    }

    private void turnOver(int slot) {
        int at = slot * keys.wordsPerRow;
        int newer = NO_CELL;
        int cell = (int) keys.words[at + back];
        while (cell != NO_CELL) {
            int older = linkOf(cell);
            if (keepsTotals) {
                aggregates.merge(cells, cell, cells, newer);
            }
            setLink(cell, newer);
            newer = cell;
            cell = older;
        }
        keys.words[at + front] = newer;
        keys.words[at + back] = NO_CELL;
        aggregates.shareSets(tallies, 0, keys, slot);
        aggregates.reset(keys, slot);
        aggregates.shareSets(keys, slot, tallies, 0);
    }

    private int linkOf(int cell) {
        return (int) cells.words[cell * cells.wordsPerRow + link];
    }

    private void setLink(int cell, int to) {
        cells.words[cell * cells.wordsPerRow + link] = to;
    }

    private int newCell() {
        int cell = firstFree;
        if (cell != NO_CELL) {
            firstFree = linkOf(cell);
            return cell;
        }
        if (cellsUsed * cells.wordsPerRow == cells.words.length) {
            memory.adjust((long) cells.words.length * Long.BYTES + (long) cells.refs.length * Integer.BYTES);
            cells.words = Arrays.copyOf(cells.words, Math.multiplyExact(2, cells.words.length));
            cells.refs = Arrays.copyOf(cells.refs, Math.multiplyExact(2, cells.refs.length));
        }
        return cellsUsed++;
    }
}
