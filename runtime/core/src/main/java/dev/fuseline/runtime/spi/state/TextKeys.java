package dev.fuseline.runtime.spi.state;

import dev.fuseline.runtime.spi.KeyGroups;

/**
 * Condenses a key that is one string into two words, a head and a tail. Most such keys are ASCII of at most sixteen
 * characters, and their words are the whole text: a table then compares no characters, and the string itself need not
 * cross an edge. Key groups depend on this.
 */
public final class TextKeys {
    // A word of text has a byte for each character, from the lowest, with the top bit set. The head of a string that
    // does not fit has its hashCode above an empty lower half.
    private static final long TOP_BITS = 0x8080808080808080L;
    private static final int LARGEST_PLAIN = 0x7F;
    private static final long UNFIT = 1;

    private TextKeys() {}

    public static long tail(String text) {
        int length = text.length();
        return length <= Long.BYTES ? 0 : length <= 2 * Long.BYTES ? word(text, Long.BYTES) : UNFIT;
    }

    public static long head(String text, long tail) {
        long head = tail == UNFIT || text.isEmpty() ? UNFIT : word(text, 0);
        return head == UNFIT ? (long) text.hashCode() << Integer.SIZE : head;
    }

    /** The stable hash. */
    public static int hash(long head, long tail) {
        return KeyGroups.hash(head + Long.rotateLeft(tail * 0x9E3779B97F4A7C15L, Integer.SIZE));
    }

    /** Whether only one string has this head and its tail. */
    public static boolean isWhole(long head) {
        return (int) head != 0;
    }

    /** The string whose whole text the words are. */
    static String text(long head, long tail) {
        char[] characters = new char[Long.bitCount(head & TOP_BITS) + Long.bitCount(tail & TOP_BITS)];
        for (int i = 0; i < characters.length; i++) {
            characters[i] = (char) (((i < Long.BYTES ? head : tail) >>> (i % Long.BYTES * Byte.SIZE)) & LARGEST_PLAIN);
        }
        return new String(characters);
    }

    private static long word(String text, int first) {
        // Always eight characters, the last repeated: a loop would mispredict its end for nearly every key.
        int last = Math.min(text.length(), first + Long.BYTES) - 1;
        long even = pair(text, first, last) | pair(text, first + 4, last) << Integer.SIZE;
        long odd = pair(text, first + 1, last) | pair(text, first + 5, last) << Integer.SIZE;
        long used = -1L >>> ((first + Long.BYTES - 1 - last) * Byte.SIZE);
        boolean plain = ((even | odd) & ~(LARGEST_PLAIN * 0x0001000100010001L)) == 0;
        return plain ? (even | odd << Byte.SIZE | TOP_BITS) & used : UNFIT;
    }

    private static long pair(String text, int index, int last) {
        return text.charAt(Math.min(index, last)) | (long) text.charAt(Math.min(index + 2, last)) << Character.SIZE;
    }
}
