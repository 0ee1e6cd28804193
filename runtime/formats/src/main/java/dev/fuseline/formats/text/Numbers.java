package dev.fuseline.formats.text;

import com.fasterxml.jackson.core.io.NumberInput;
import dev.fuseline.formats.text.Spelling.DecimalMark;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;

/** Reads numbers. Plain ones are read in place; {@link NumberSpelling} rewrites the others first. */
public final class Numbers {
    /** The most characters in a number, and the largest exponent of a {@code BigDecimal}. */
    public static final int MAX_DIGITS = 1000;

    private static final int EXACT_LONG_DIGITS = 18;
    private static final int EXACT_DOUBLE_DIGITS = 15;
    private static final double[] POWERS_OF_TEN = {
        1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
    };

    private Numbers() {}

    /** A whole number. {@code 12.0} and {@code 1e3} are whole. */
    public static long readLong(char[] text, int from, int to, Spelling spelling) {
        boolean negative = from < to && text[from] == '-';
        int first = negative ? from + 1 : from;
        if (first == to || to - first > EXACT_LONG_DIGITS) {
            return readUnusualLong(text, from, to, spelling);
        }
        long value = 0;
        for (int i = first; i < to; i++) {
            int digit = text[i] - '0';
            if (digit < 0 || digit > 9) {
                return readUnusualLong(text, from, to, spelling);
            }
            value = value * 10 + digit;
        }
        return negative ? -value : value;
    }

    private static long readUnusualLong(char[] text, int from, int to, Spelling spelling) {
        String value = new String(text, from, to - from);
        BigInteger whole = readBigInteger(value, spelling);
        if (whole.bitLength() >= Long.SIZE) {
            throw BadValue.of(value, "is out of range for a long");
        }
        return whole.longValue();
    }

    public static double readDouble(char[] text, int from, int to, Spelling spelling) {
        boolean negative = from < to && text[from] == '-';
        int first = negative ? from + 1 : from;
        long digits = 0;
        int point = -1;
        for (int i = first; i < to; i++) {
            int digit = text[i] - '0';
            if (digit >= 0 && digit <= 9) {
                digits = digits * 10 + digit;
            } else if (text[i] == '.' && point < 0) {
                point = i;
            } else {
                return readFloating(new String(text, from, to - from), spelling, false);
            }
        }
        int count = to - first - (point < 0 ? 0 : 1);
        int decimals = point < 0 ? 0 : to - point - 1;
        if (count == 0 || count > 2 * EXACT_DOUBLE_DIGITS || (point >= 0 && !isSurelyPoint(decimals, spelling))) {
            return readFloating(new String(text, from, to - from), spelling, false);
        }
        if (count > EXACT_DOUBLE_DIGITS) {
            return NumberInput.parseDouble(text, from, to - from, true);
        }
        // Both operands are exact, so the one rounding of the division is the right one.
        double value = digits / POWERS_OF_TEN[decimals];
        return negative ? -value : value;
    }

    private static boolean isSurelyPoint(int decimals, Spelling spelling) {
        DecimalMark mark = spelling.mark();
        return mark == null ? decimals != 3 || spelling.clues().dotIsDecimal() : mark == DecimalMark.POINT;
    }

    /** A {@code double}, or with {@code single} a {@code float} rounded once. */
    public static double readFloating(String value, Spelling spelling, boolean single) {
        return switch (value.toLowerCase(Locale.ROOT)) {
            case "nan" -> Double.NaN;
            case "inf", "+inf", "infinity", "+infinity" -> Double.POSITIVE_INFINITY;
            case "-inf", "-infinity" -> Double.NEGATIVE_INFINITY;
            default -> readFinite(value, spelling, single);
        };
    }

    private static double readFinite(String value, Spelling spelling, boolean single) {
        String plain = NumberSpelling.plain(value, spelling);
        double number = single ? NumberInput.parseFloat(plain, true) : NumberInput.parseDouble(plain, true);
        if (Double.isInfinite(number)) {
            throw BadValue.of(value, "is out of range for a " + (single ? "float" : "double"));
        }
        return number;
    }

    public static BigDecimal readBigDecimal(String value, Spelling spelling) {
        try {
            BigDecimal number = new BigDecimal(NumberSpelling.plain(value, spelling));
            if (number.scale() >= -MAX_DIGITS && number.scale() <= MAX_DIGITS) {
                return number;
            }
        } catch (NumberFormatException exponentOverflows) {
            // Reported below.
        }
        throw BadValue.of(value, "has an exponent past the limit of " + MAX_DIGITS);
    }

    public static BigInteger readBigInteger(String value, Spelling spelling) {
        try {
            return readBigDecimal(value, spelling).toBigIntegerExact();
        } catch (ArithmeticException e) {
            throw BadValue.of(value, "is not a whole number");
        }
    }
}
