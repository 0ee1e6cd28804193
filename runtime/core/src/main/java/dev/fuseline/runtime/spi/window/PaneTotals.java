package dev.fuseline.runtime.spi.window;

import dev.fuseline.runtime.spi.Rows;
import dev.fuseline.runtime.spi.state.KeyTable;
import dev.fuseline.runtime.spi.window.Panes.Pane;

/** For each key, the total of its panes in the current sliding window. Panes enter and leave in order of time. */
interface PaneTotals {
    /** The keys that have a pane in the window. */
    KeyTable keys();

    void enter(Pane pane);

    void leave(Pane pane);

    /** Sets the first row of {@code result} to a key and its total. */
    void total(int slot, Rows result);
}
