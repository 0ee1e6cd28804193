package dev.fuseline.runtime.spi.state;

/**
 * Condenses a key that is one string into a word. Most such keys are short and plain, and their word is the whole text:
 * a table then compares no characters, and the string itself need not cross an edge. Key groups depend on this.
 */
public final class TextKeys {
    // A whole text has a byte for each character, from the lowest, with the top bit set. Any other word has the
    // string's hashCode above an empty lower half.
    private static final long TOP_BITS = 0x8080808080808080L;
    private static final int LARGEST_PLAIN = 0x7F;

    private TextKeys() {}

    public static long word(String text) {
        int last = text.length() - 1;
        if (last >= 0 && last < Long.BYTES) {
            // Always eight characters, the last repeated: a loop would mispredict its end for nearly every key.
            long even = pair(text, 0, last) | pair(text, 4, last) << 32;
            long odd = pair(text, 1, last) | pair(text, 5, last) << 32;
            if (((even | odd) & ~(LARGEST_PLAIN * 0x0001000100010001L)) == 0) {
                return (even | odd << Byte.SIZE | TOP_BITS) & (-1L >>> (Long.BYTES - 1 - last) * Byte.SIZE);
            }
        }
        return (long) text.hashCode() << Integer.SIZE;
    }

    /** Whether only one string has this word. */
    public static boolean isWhole(long word) {
        return (int) word != 0;
    }

    /** The string of a whole word. */
    static String text(long word) {
        char[] characters = new char[Long.bitCount(word & TOP_BITS)];
        for (int i = 0; i < characters.length; i++) {
            characters[i] = (char) (word >>> i * Byte.SIZE & LARGEST_PLAIN);
        }
        return new String(characters);
    }

    private static long pair(String text, int index, int last) {
        return text.charAt(Math.min(index, last)) | (long) text.charAt(Math.min(index + 2, last)) << Character.SIZE;
    }
}
