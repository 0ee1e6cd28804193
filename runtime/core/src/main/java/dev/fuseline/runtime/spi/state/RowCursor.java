package dev.fuseline.runtime.spi.state;

import dev.fuseline.runtime.spi.Rows;

/** Shows generated code one row at a time, wherever that row lies. */
public abstract class RowCursor {
    private Rows rows = new Rows(0, 0, 0);
    private int row;

    /** The rows that hold the current one. */
    public final Rows rows() {
        return rows;
    }

    /** The index of the current row. */
    public final int row() {
        return row;
    }

    protected final void select(Rows holder, int index) {
        // Storing a reference costs a write barrier; comparing does not.
        if (rows != holder) {
            rows = holder;
        }
        row = index;
    }
}
