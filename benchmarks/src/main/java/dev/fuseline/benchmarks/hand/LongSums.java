package dev.fuseline.benchmarks.hand;

import java.util.Arrays;

/** An open-addressing table of sums by non-negative key, with each key beside its sum. It grows as needed. */
public final class LongSums {
    private long[] cells = new long[2 * 1024];
    private int shift = 64 - 10;
    private int size;

    /** Adds to the key's sum and returns it. */
    public long add(long key, long amount) {
        long[] table = cells;
        long stored = key + 1;
        int at = home(stored);
        while (table[at] != stored) {
            if (table[at] == 0) {
                return insert(at, stored, amount);
            }
            at = (at + 2) & (table.length - 1);
        }
        table[at + 1] += amount;
        return table[at + 1];
    }

    /** Reads the key's first cell, so that the cache misses of several keys overlap. */
    public long touch(long key) {
        return cells[home(key + 1)];
    }

    public int slots() {
        return cells.length / 2;
    }

    public long keyAt(int slot) {
        return cells[2 * slot] - 1;
    }

    /** Returns the sum in this slot, which is 0 for an empty one. */
    public long sumAt(int slot) {
        return cells[2 * slot + 1];
    }

    public void clear() {
        Arrays.fill(cells, 0);
        size = 0;
    }

    private int home(long stored) {
        return (int) ((stored * 0x9E3779B97F4A7C15L) >>> shift) * 2;
    }

    private long insert(int at, long stored, long amount) {
        cells[at] = stored;
        cells[at + 1] = amount;
        if (++size > cells.length / 4) {
            grow();
        }
        return amount;
    }

    private void grow() {
        long[] old = cells;
        long[] table = new long[2 * old.length];
        shift--;
        for (int from = 0; from < old.length; from += 2) {
            if (old[from] != 0) {
                int at = home(old[from]);
                while (table[at] != 0) {
                    at = (at + 2) & (table.length - 1);
                }
                table[at] = old[from];
                table[at + 1] = old[from + 1];
            }
        }
        cells = table;
    }
}
