package dev.fuseline.formats.text;

import dev.fuseline.formats.text.Spelling.DecimalMark;
import org.jspecify.annotations.Nullable;

/** Decimal commas and thousands separators: {@code 1.234,5}, {@code 1,234.5}, {@code 1 234,5}, {@code 1'234.5}. */
public final class NumberSpelling {
    private static final String SPACERS = " '\u00a0\u202f\u2009\u2019";

    private NumberSpelling() {}

    /** The decimal mark that this number proves, or null if it is no number or can be read with either. */
    public static @Nullable DecimalMark provenMark(String value) {
        boolean point = rewrite(value, '.', ',') != null;
        boolean comma = rewrite(value, ',', '.') != null;
        return point == comma ? null : point ? DecimalMark.POINT : DecimalMark.COMMA;
    }

    /** The number as Java spells it. */
    static String plain(String value, Spelling spelling) {
        if (value.length() > Numbers.MAX_DIGITS) {
            throw BadValue.of(value, "is longer than the limit of " + Numbers.MAX_DIGITS + " characters for a number");
        }
        String withPoint = rewrite(value, '.', ',');
        String withComma = rewrite(value, ',', '.');
        if (withPoint == null && withComma == null) {
            throw BadValue.of(value, "is not a number");
        }
        DecimalMark mark = spelling.mark();
        if (mark == null) {
            mark = withPoint == null ? DecimalMark.COMMA : DecimalMark.POINT;
            if (withPoint != null && withComma != null && !withPoint.equals(withComma)) {
                mark = settle(value, withPoint, withComma, spelling.clues());
            }
        }
        String plain = mark == DecimalMark.POINT ? withPoint : withComma;
        if (plain == null) {
            String option = mark == DecimalMark.POINT ? "decimalPoint()" : "decimalComma()";
            throw BadValue.of(value, "is not a number under the option " + option);
        }
        return plain;
    }

    private static DecimalMark settle(String value, String withPoint, String withComma, Spelling.Clues clues) {
        DecimalMark mark = clues.dotIsDecimal() && value.indexOf('.') >= 0 ? DecimalMark.POINT : clues.mark();
        if (mark == null) {
            throw BadValue.of(
                    value,
                    "is ambiguous: add the option decimalPoint() to read " + withPoint + ", or decimalComma() to read "
                            + withComma);
        }
        return mark;
    }

    /** The plain spelling if {@code mark} is the decimal mark, or null if the value is then no number. */
    private static @Nullable String rewrite(String text, char mark, char grouping) {
        String value = withLeadingMinus(text);
        StringBuilder out = new StringBuilder(value.length());
        int at = copySign(value, 0, out);
        int signLength = out.length();
        at = copyDigits(value, at, out);
        int leading = out.length() - signLength;
        boolean grouped = at < value.length() && (value.charAt(at) == grouping || isSpacer(value.charAt(at)));
        if (grouped) {
            boolean mayLead = leading >= 1 && leading <= 3 && out.charAt(signLength) != '0';
            at = mayLead ? copyGroups(value, at, out) : -1;
            if (at < 0) {
                return null;
            }
        }
        int digits = out.length() - signLength;
        if (at < value.length() && value.charAt(at) == mark) {
            int end = copyDigits(value, at + 1, out.append('.'));
            digits += end - at - 1;
            at = end;
        }
        if (!grouped && at < value.length() && (value.charAt(at) == 'e' || value.charAt(at) == 'E')) {
            int first = copySign(value, at + 1, out.append('E'));
            at = copyDigits(value, first, out);
            if (at == first) {
                return null;
            }
        }
        return digits > 0 && at == value.length() ? out.toString() : null;
    }

    /** Accounts show a negative amount as {@code (250.75)} or {@code 250.75-}. */
    private static String withLeadingMinus(String value) {
        if (value.startsWith("(") && value.endsWith(")")) {
            return "-" + value.substring(1, value.length() - 1);
        }
        return value.endsWith("-") ? "-" + value.substring(0, value.length() - 1) : value;
    }

    /** Groups of three digits, or of two before a last one of three, as in India. Returns -1 for anything else. */
    private static int copyGroups(String value, int from, StringBuilder out) {
        char separator = value.charAt(from);
        int at = from;
        int size = 0;
        while (at < value.length() && value.charAt(at) == separator) {
            int end = copyDigits(value, at + 1, out);
            size = end - at - 1;
            if (size != 3 && (size != 2 || separator != ',')) {
                return -1;
            }
            at = end;
        }
        return size == 3 ? at : -1;
    }

    private static int copySign(String value, int at, StringBuilder out) {
        char c = at < value.length() ? value.charAt(at) : ' ';
        if (c == '-' || c == '\u2212') {
            out.append('-');
            return at + 1;
        }
        return c == '+' ? at + 1 : at;
    }

    private static int copyDigits(String value, int from, StringBuilder out) {
        int at = from;
        while (at < value.length() && value.charAt(at) >= '0' && value.charAt(at) <= '9') {
            out.append(value.charAt(at++));
        }
        return at;
    }

    private static boolean isSpacer(char c) {
        return SPACERS.indexOf(c) >= 0;
    }
}
