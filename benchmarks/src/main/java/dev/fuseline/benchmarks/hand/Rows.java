package dev.fuseline.benchmarks.hand;

import java.util.Arrays;

/** A batch in columns: a long key or a word, and a long value. Only the columns that a job uses ever grow. */
public final class Rows {
    public long[] keys = {};
    public long[] values = {};
    public String[] words = {};
    public int size;

    public void add(long key, long value) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, grown());
            values = Arrays.copyOf(values, keys.length);
        }
        keys[size] = key;
        values[size++] = value;
    }

    public void add(String word) {
        if (size == words.length) {
            words = Arrays.copyOf(words, grown());
        }
        words[size++] = word;
    }

    public void add(String word, long value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, grown());
        }
        values[size] = value;
        add(word);
    }

    private int grown() {
        return Math.max(1024, 2 * size);
    }
}
