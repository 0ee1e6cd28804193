package dev.fuseline.formats.text;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Gives one instance for a short text that keeps coming up in a column. That saves the allocation, and the hashing and
 * comparing if the text is a key. It stands aside for a while whenever the texts prove mostly new.
 */
final class RecentStrings {
    private static final int LONGEST = 32;
    private static final int MOST_SLOTS = 8192;
    private static final int TRIAL = 4096;
    private static final int PAUSE = 64 * TRIAL;

    private @Nullable Entry[] entries = new Entry[2];
    private int missesAtThisSize;
    private int missesOverHits;
    private int pause;

    private static final class Entry {
        final char[] text;
        final String string;

        Entry(char[] text) {
            this.text = text;
            this.string = new String(text);
        }
    }

    String of(char[] text, int from, int to) {
        if (to - from > LONGEST || (pause > 0 && --pause > 0)) {
            return new String(text, from, to - from);
        }
        int hash = 0;
        for (int i = from; i < to; i++) {
            hash = 31 * hash + text[i];
        }
        int slot = ((hash * 0x9E3779B9) >>> 16) & (entries.length - 1);
        Entry known = entries[slot];
        if (known != null && Arrays.equals(known.text, 0, known.text.length, text, from, to)) {
            missesOverHits = Math.max(0, missesOverHits - 1);
            return known.string;
        }
        return remember(new Entry(Arrays.copyOfRange(text, from, to)), slot);
    }

    private String remember(Entry fresh, int slot) {
        entries[slot] = fresh;
        if (++missesOverHits == TRIAL) {
            missesOverHits = 0;
            pause = PAUSE;
            entries = new Entry[2];
        } else if (entries.length < MOST_SLOTS && ++missesAtThisSize > entries.length) {
            missesAtThisSize = 0;
            entries = new Entry[4 * entries.length];
        }
        return fresh.string;
    }
}
