package dev.fuseline.formats.text;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/**
 * What is known of how a file spells numbers and dates. A null means that the user has not said.
 *
 * @param clues asked only about a value that has two readings and that no option settles
 */
public record Spelling(
        @Nullable DecimalMark mark,
        @Nullable DateOrder order,
        ZoneId zone,
        @Nullable DateTimeFormatter datePattern,
        @Nullable ChronoUnit epochUnit,
        Clues clues) {

    public static final Spelling DEFAULT = new Spelling(null, null, ZoneOffset.UTC, null, null, new Clues());

    /** What stands between a number's whole part and its fraction. */
    public enum DecimalMark {
        POINT,
        COMMA
    }

    /** How to read {@code 03/04/2024}. */
    public enum DateOrder {
        DAY_FIRST,
        MONTH_FIRST
    }

    /** What a value's surroundings prove about it. By itself: a dot is a decimal point, and nothing else is known. */
    public static class Clues {
        /** Whether a number such as {@code 1.234} is sure to have a decimal point, without looking further. */
        public boolean dotIsDecimal() {
            return true;
        }

        /** The decimal mark for a number with two readings, or null if nothing proves it. */
        public @Nullable DecimalMark mark() {
            return null;
        }

        /** The order for a date with two readings, or null if nothing proves it. */
        public @Nullable DateOrder order() {
            return null;
        }
    }

    public Spelling withMark(DecimalMark value) {
        return new Spelling(value, order, zone, datePattern, epochUnit, clues);
    }

    public Spelling withOrder(DateOrder value) {
        return new Spelling(mark, value, zone, datePattern, epochUnit, clues);
    }

    public Spelling withZone(ZoneId value) {
        return new Spelling(mark, order, value, datePattern, epochUnit, clues);
    }

    public Spelling withDatePattern(DateTimeFormatter value) {
        return new Spelling(mark, order, zone, value, epochUnit, clues);
    }

    public Spelling withEpochUnit(ChronoUnit value) {
        return new Spelling(mark, order, zone, datePattern, value, clues);
    }

    public Spelling withClues(Clues value) {
        return new Spelling(mark, order, zone, datePattern, epochUnit, value);
    }
}
