package dev.fuseline.benchmarks.hand;

import dev.fuseline.benchmarks.harness.Checksum;
import java.util.Arrays;

/** Counts records per key in session windows, for records that arrive in time order. */
public final class Sessions {
    // A slot is four cells: the key plus one (0 when empty), the first time, the last time and the count.
    private static final int SLOT = 4;

    private final long gap;
    private final Checksum results;
    private long[] cells = new long[SLOT * 1024];
    private long[] spare = new long[cells.length];
    private int size;

    public Sessions(long gap, Checksum results) {
        this.gap = gap;
        this.results = results;
    }

    public void add(long key, long time) {
        long[] table = cells;
        int at = find(table, key + 1);
        if (table[at] != 0 && time - table[at + 2] <= gap) {
            table[at + 2] = time;
            table[at + 3]++;
        } else {
            begin(at, key, time);
        }
    }

    /** Emits and forgets the sessions that no record at or after this time can extend. */
    public void closeBefore(long time) {
        long[] old = cells;
        cells = spare;
        moveOpenSessions(old, time - gap);
        Arrays.fill(old, 0);
        spare = old;
    }

    private void begin(int at, long key, long time) {
        if (cells[at] == 0) {
            size++;
        } else {
            emit(cells, at);
        }
        cells[at] = key + 1;
        cells[at + 1] = time;
        cells[at + 2] = time;
        cells[at + 3] = 1;
        if (size > cells.length / SLOT / 2) {
            long[] old = cells;
            cells = new long[2 * old.length];
            spare = new long[cells.length];
            moveOpenSessions(old, Long.MIN_VALUE);
        }
    }

    private void moveOpenSessions(long[] old, long oldestOpen) {
        size = 0;
        for (int from = 0; from < old.length; from += SLOT) {
            if (old[from] == 0) {
                continue;
            }
            if (old[from + 2] < oldestOpen) {
                emit(old, from);
            } else {
                System.arraycopy(old, from, cells, find(cells, old[from]), SLOT);
                size++;
            }
        }
    }

    private void emit(long[] table, int at) {
        results.add(table[at] - 1, table[at + 1], table[at + 3]);
    }

    private static int find(long[] table, long stored) {
        int mask = table.length - 1;
        int at = (int) ((stored * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(mask)) & -SLOT;
        while (table[at] != stored && table[at] != 0) {
            at = (at + SLOT) & mask;
        }
        return at;
    }
}
