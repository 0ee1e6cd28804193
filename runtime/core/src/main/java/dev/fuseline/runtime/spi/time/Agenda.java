package dev.fuseline.runtime.spi.time;

import dev.fuseline.runtime.spi.FusedTask;
import dev.fuseline.runtime.spi.Memory;
import dev.fuseline.runtime.spi.state.KeyTable;

/**
 * Wakes the keys of a table in order of time. A key has one appointment, its earliest; when that comes, the owner looks
 * at the key and makes the next. So moving a deadline later, which most records do, costs nothing.
 */
public final class Agenda {
    // A column holds the appointment XOR Long.MAX_VALUE, so that a new row has none. A queue entry that no longer
    // matches its key's column is stale and is skipped. An appointment at the end of time is kept as LAST.
    private static final long LAST = Long.MAX_VALUE - 1;

    private final KeyTable table;
    private final int column;
    private final TimeQueue queue;

    /** Takes one word of the table's rows for itself. */
    public Agenda(KeyTable table, int column, Memory memory) {
        this.table = table;
        this.column = column;
        queue = new TimeQueue(false, memory);
    }

    /** Makes sure that a key is woken at this time or earlier. */
    public void wakeAt(int slot, long time) {
        int at = slot * table.wordsPerRow + column;
        long due = Math.min(time, LAST);
        if (due < (table.words[at] ^ Long.MAX_VALUE)) {
            table.words[at] = due ^ Long.MAX_VALUE;
            queue.add(due, table.handle(slot), null);
        }
    }

    /** The slot of the next key whose appointment is at most {@code limit}, which uses it up; else {@code NONE}. */
    public int nextDue(long limit) {
        while (queue.hasDue(limit)) {
            queue.take();
            int slot = table.find(queue.word);
            int at = slot * table.wordsPerRow + column;
            if (slot != KeyTable.NONE && table.words[at] == (queue.time ^ Long.MAX_VALUE)) {
                table.words[at] = 0;
                return slot;
            }
        }
        return KeyTable.NONE;
    }

    /** The time of the appointment that {@link #nextDue} gave last. */
    public long time() {
        return queue.time == LAST ? Long.MAX_VALUE : queue.time;
    }

    /** No appointment comes before this time. */
    public long earliest() {
        return queue.size() == 0 ? FusedTask.NEVER : queue.earliest();
    }

    /** Drops stale entries once they outnumber the keys, or if the table was trimmed and its handles changed. */
    public void tidy(boolean trimmed) {
        if (!trimmed && queue.size() <= 2L * table.size() + 1024) {
            return;
        }
        queue.clear();
        for (int slot = table.next(KeyTable.NONE); slot >= 0; slot = table.next(slot)) {
            long appointment = table.words[slot * table.wordsPerRow + column];
            if (appointment != 0) {
                queue.add(appointment ^ Long.MAX_VALUE, table.handle(slot), null);
            }
        }
    }
}
