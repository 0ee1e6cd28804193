package dev.fuseline.formats.text;

import dev.fuseline.formats.text.Spelling.DateOrder;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Dates and times as people and spreadsheets write them: {@code 4 Mar 2024}, {@code 3/14/2024 2:05 PM}. */
public final class DateSpelling {
    private static final Pattern WEEKDAY = pattern("(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\\.?,? +");
    private static final Pattern YEAR_FIRST = pattern("([+-]\\d{4,9}|\\d{4})([-/.])(\\d\\d?)\\2(\\d\\d?)(?!\\d)");
    private static final Pattern COMPACT = pattern("((?:19|20)\\d\\d)(\\d\\d)(\\d\\d)(?!\\d)");
    private static final Pattern YEAR_LAST = pattern("(\\d\\d?)([-/.])(\\d\\d?)\\2(\\d{4})(?!\\d)");
    private static final Pattern DAY_NAME =
            pattern("(\\d\\d?)(?:st|nd|rd|th|\\.)?[-/ ]([a-z]{3,9})\\.?,?[-/ ](\\d{4})");
    private static final Pattern NAME_DAY = pattern("([a-z]{3,9})\\.? +(\\d\\d?)(?:st|nd|rd|th)?,? (\\d{4})");
    private static final Pattern SERIAL = pattern("\\d{5}(?:[.,]\\d+)?");
    private static final Pattern BEFORE_TIME = pattern("T|,? +(?:at )?|[:_]");
    private static final Pattern TIME = pattern(
            "(\\d\\d?)(?::|(?=\\d{4}))(\\d\\d)(?::?(\\d\\d)(?:[.,](\\d{1,9}))?)?(?:[ \u00a0\u202f]?([ap])\\.?m\\.?)?"
                    + " ?(z|(?:utc|gmt)?[+-][\\d:]{1,8}|utc|gmt)?(?:\\[(.{1,64})])?");

    private DateSpelling() {}

    /** What a text says. Without a time it means midnight. */
    record Parts(
            LocalDate date,
            LocalTime time,
            @Nullable ZoneOffset offset,
            @Nullable ZoneId zone) {}

    /** The order that this date proves, or null. */
    public static @Nullable DateOrder provenOrder(String value) {
        Matcher date = YEAR_LAST.matcher(value);
        if (!date.lookingAt() || (number(date, 1) > 12) == (number(date, 3) > 12)) {
            return null;
        }
        return number(date, 1) > 12 ? DateOrder.DAY_FIRST : DateOrder.MONTH_FIRST;
    }

    /** A date, with or without a time. */
    static Parts read(String value, Spelling spelling) {
        DateTimeFormatter pattern = spelling.datePattern();
        try {
            return pattern == null ? recognise(value, spelling) : parse(value, pattern);
        } catch (DateTimeException e) {
            throw BadValue.of(value, "is not a valid date: " + BadValue.printable(e.getMessage()));
        }
    }

    /** A time of day. */
    static Parts readTime(String value) {
        Matcher time = TIME.matcher(value);
        if (!time.matches()) {
            throw BadValue.of(value, "is not a time of day such as 14:05:00");
        }
        try {
            return withTime(LocalDate.EPOCH, time);
        } catch (DateTimeException e) {
            throw BadValue.of(value, "is not a valid time: " + BadValue.printable(e.getMessage()));
        }
    }

    private static Parts parse(String value, DateTimeFormatter pattern) {
        TemporalAccessor parsed = pattern.parse(value);
        LocalTime time = parsed.query(TemporalQueries.localTime());
        if (time == null && parsed.isSupported(ChronoField.HOUR_OF_AMPM)) {
            throw BadValue.of(value, "has no AM or PM: write the hours of datePattern(...) as HH");
        }
        return new Parts(
                LocalDate.from(parsed),
                time == null ? LocalTime.MIDNIGHT : time,
                parsed.query(TemporalQueries.offset()),
                parsed.query(TemporalQueries.zoneId()));
    }

    private static Parts recognise(String value, Spelling spelling) {
        Matcher match = WEEKDAY.matcher(value);
        int from = match.lookingAt() ? match.end() : 0;
        LocalDate date;
        if (startsWith(match, YEAR_FIRST, from)) {
            date = LocalDate.of(number(match, 1), number(match, 3), number(match, 4));
        } else if (startsWith(match, COMPACT, from)) {
            date = LocalDate.of(number(match, 1), number(match, 2), number(match, 3));
        } else if (startsWith(match, YEAR_LAST, from)) {
            boolean dayFirst = order(value, match, spelling) == DateOrder.DAY_FIRST;
            date = LocalDate.of(number(match, 4), number(match, dayFirst ? 3 : 1), number(match, dayFirst ? 1 : 3));
        } else if (startsWith(match, DAY_NAME, from)) {
            date = LocalDate.of(number(match, 3), month(value, match.group(2)), number(match, 1));
        } else if (startsWith(match, NAME_DAY, from)) {
            date = LocalDate.of(number(match, 3), month(value, match.group(1)), number(match, 2));
        } else {
            throw unknown(value);
        }
        if (match.end() == value.length()) {
            return new Parts(date, LocalTime.MIDNIGHT, null, null);
        }
        if (!startsWith(match, BEFORE_TIME, match.end())
                || !startsWith(match, TIME, match.end())
                || match.end() < value.length()) {
            throw unknown(value);
        }
        return withTime(date, match);
    }

    private static DateOrder order(String value, Matcher date, Spelling spelling) {
        DateOrder order = spelling.order();
        if (order != null) {
            return order;
        }
        if (number(date, 1) > 12 || number(date, 1) == number(date, 3)) {
            return DateOrder.DAY_FIRST;
        }
        if (number(date, 3) > 12) {
            return DateOrder.MONTH_FIRST;
        }
        order = spelling.clues().order();
        // Dates with dots have the day first wherever they are in use.
        if (order == null && date.group(2).equals(".")) {
            return DateOrder.DAY_FIRST;
        }
        if (order == null) {
            throw BadValue.of(value, "is ambiguous: add the option dayFirst() or monthFirst()");
        }
        return order;
    }

    private static Parts withTime(LocalDate date, Matcher time) {
        int hour = number(time, 1);
        String half = time.group(5);
        if (half != null) {
            if (hour > 12) {
                throw new DateTimeException("the hour is past 12");
            }
            hour = hour % 12 + (half.equalsIgnoreCase("p") ? 12 : 0);
        }
        int second = time.group(3) == null ? 0 : number(time, 3);
        int nano = time.group(4) == null ? 0 : Integer.parseInt((time.group(4) + "00000000").substring(0, 9));
        String offset = time.group(6);
        String zone = time.group(7);
        return new Parts(
                date,
                LocalTime.of(hour, number(time, 2), second, nano),
                offset == null ? null : offset(offset),
                zone == null ? null : ZoneId.of(zone));
    }

    private static ZoneOffset offset(String text) {
        int sign = Math.max(text.indexOf('+'), text.indexOf('-'));
        return sign < 0 ? ZoneOffset.UTC : ZoneOffset.of(text.substring(sign));
    }

    private static Month month(String value, String name) {
        for (Month month : Month.values()) {
            if (month.name().startsWith(name.toUpperCase(Locale.ROOT))) {
                return month;
            }
        }
        throw unknown(value);
    }

    private static BadValue unknown(String value) {
        if (SERIAL.matcher(value).matches()) {
            return BadValue.of(
                    value, "may be a spreadsheet's count of days: format the column as dates and save again");
        }
        return BadValue.of(value, "is not a date in a known spelling; the option datePattern(...) gives another");
    }

    private static boolean startsWith(Matcher match, Pattern pattern, int from) {
        return match.usePattern(pattern).region(from, match.regionEnd()).lookingAt();
    }

    private static int number(Matcher match, int group) {
        return Integer.parseInt(match.group(group));
    }

    private static Pattern pattern(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }
}
