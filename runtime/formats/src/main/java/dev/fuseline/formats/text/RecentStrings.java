package dev.fuseline.formats.text;

import org.jspecify.annotations.Nullable;

/**
 * Gives one instance for a short text that keeps coming up in a column. That saves the allocation, and the hashing and
 * comparing if the text is a key. It stands aside for a while whenever the texts prove mostly new.
 */
final class RecentStrings {
    private static final int LONGEST = 24;
    private static final int SLOT_BITS = 9;
    private static final int TRIAL = 2048;
    private static final int PAUSE = 64 * TRIAL;

    private @Nullable String[] strings = {};
    private int missesOverHits;
    private int pause = 16;

    String of(char[] text, int from, int to) {
        int length = to - from;
        if (length > LONGEST) {
            return new String(text, from, length);
        }
        if (pause > 0) {
            if (--pause == 0 && strings.length == 0) {
                strings = new String[1 << SLOT_BITS];
            }
            return new String(text, from, length);
        }
        int hash = 0;
        for (int i = from; i < to; i++) {
            hash = 31 * hash + text[i];
        }
        int slot = (hash * 0x9E3779B9) >>> (Integer.SIZE - SLOT_BITS);
        String known = strings[slot];
        if (known != null && known.length() == length && matches(known, text, from)) {
            missesOverHits = Math.max(0, missesOverHits - 1);
            return known;
        }
        if (++missesOverHits == TRIAL) {
            missesOverHits = 0;
            pause = PAUSE;
        }
        String fresh = new String(text, from, length);
        strings[slot] = fresh;
        return fresh;
    }

    private static boolean matches(String known, char[] text, int from) {
        for (int i = 0; i < known.length(); i++) {
            if (known.charAt(i) != text[from + i]) {
                return false;
            }
        }
        return true;
    }
}
