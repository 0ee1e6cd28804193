package dev.fuseline.benchmarks.hand;

import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** An open-addressing table of sums by word. It grows as needed. */
public final class WordSums {
    private @Nullable String[] words = new String[1024];
    private int[] hashes = new int[1024];
    private long[] sums = new long[1024];
    private int shift = 32 - 10;
    private int size;

    /** Adds to the word's sum and returns it. */
    public long add(String word, long amount) {
        int hash = word.hashCode();
        int at = (hash * 0x9E3779B9) >>> shift;
        for (String known = words[at]; known != null; known = words[at]) {
            if (hashes[at] == hash && known.equals(word)) {
                sums[at] += amount;
                return sums[at];
            }
            at = (at + 1) & (words.length - 1);
        }
        words[at] = word;
        hashes[at] = hash;
        sums[at] = amount;
        if (++size > words.length / 2) {
            grow();
        }
        return amount;
    }

    public void forEach(ObjLongConsumer<String> action) {
        forEach(words, sums, action);
    }

    private static void forEach(@Nullable String[] words, long[] sums, ObjLongConsumer<String> action) {
        for (int at = 0; at < words.length; at++) {
            String word = words[at];
            if (word != null) {
                action.accept(word, sums[at]);
            }
        }
    }

    private void grow() {
        @Nullable String[] oldWords = words;
        long[] oldSums = sums;
        words = new String[2 * oldWords.length];
        hashes = new int[words.length];
        sums = new long[words.length];
        shift--;
        size = 0;
        forEach(oldWords, oldSums, this::add);
    }
}
