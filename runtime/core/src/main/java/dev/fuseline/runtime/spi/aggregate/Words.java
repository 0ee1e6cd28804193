package dev.fuseline.runtime.spi.aggregate;

/**
 * Arithmetic on the aggregates that fit a word. A minimum or maximum is encoded so that the larger unsigned word wins,
 * which makes zero the start of every aggregate and a new row free to set up. Checkpoints hold these encodings.
 */
public final class Words {
    private Words() {}

    /** Adds to an integer sum, or fails if it overflows. */
    public static long add(long sum, long value) {
        long result = sum + value;
        if (((sum ^ result) & (value ^ result)) < 0) {
            throw overflowOfLong();
        }
        return result;
    }

    /** Takes from an integer sum, or fails if what is left overflows. */
    public static long subtract(long sum, long value) {
        long result = sum - value;
        if (((sum ^ value) & (sum ^ result)) < 0) {
            throw overflowOfLong();
        }
        return result;
    }

    public static long addDouble(long sum, double value) {
        return Double.doubleToRawLongBits(Double.longBitsToDouble(sum) + value);
    }

    public static long max(long word, long value) {
        return mergeExtremes(word, value ^ Long.MIN_VALUE);
    }

    public static long min(long word, long value) {
        return mergeExtremes(word, value ^ Long.MAX_VALUE);
    }

    public static long maxOf(long word) {
        return word ^ Long.MIN_VALUE;
    }

    public static long minOf(long word) {
        return word ^ Long.MAX_VALUE;
    }

    /** A number that sorts as {@link Double#compare} sorts the value. */
    public static long rank(double value) {
        long bits = Double.doubleToLongBits(value);
        return bits ^ (bits >> 63 >>> 1);
    }

    public static double ofRank(long rank) {
        return Double.longBitsToDouble(rank ^ (rank >> 63 >>> 1));
    }

    /** Narrows a count or a sum for an {@code int} parameter, or fails if it does not fit. */
    public static int toInt(long value) {
        if ((int) value != value) {
            throw overflow("an int", "declare the parameter as a long");
        }
        return (int) value;
    }

    /** Returns an aggregate for a primitive parameter, or fails if it had only nulls to go by. */
    public static <T> T present(T value, String parameter) {
        if (value == null) {
            throw new IllegalStateException("every value for the parameter " + parameter
                    + " was null, which a primitive cannot show. Declare the parameter with the boxed type.");
        }
        return value;
    }

    static long mergeExtremes(long word, long other) {
        return word + Long.MIN_VALUE < other + Long.MIN_VALUE ? other : word;
    }

    private static ArithmeticException overflowOfLong() {
        return overflow("a long", "sum a BigInteger or a double");
    }

    private static ArithmeticException overflow(String type, String fix) {
        return new ArithmeticException("integer overflow: a sum or count does not fit " + type + "; " + fix);
    }
}
