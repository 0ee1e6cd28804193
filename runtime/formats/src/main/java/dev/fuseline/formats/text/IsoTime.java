package dev.fuseline.formats.text;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.Year;
import java.time.ZoneOffset;

/**
 * A cursor over the usual spelling of a time, {@code 2024-03-04[T10:15[:00[.123]][Z|+01:00]]}, read in place at a
 * fraction of the cost of a {@code DateTimeFormatter}. One thread owns an instance.
 */
final class IsoTime {
    private static final int DATE_LENGTH = 10;
    private static final int NONE = Integer.MIN_VALUE;
    private static final int SECONDS_PER_DAY = 86_400;

    // Neighbouring rows mostly share their date.
    private int dateDigits = -1;
    private LocalDate date = LocalDate.EPOCH;
    private long epochDay;

    private int secondOfDay;
    private int nano;
    private int offsetSeconds;

    /** Whether the text has this spelling and is valid. If so, the other methods describe it. */
    boolean read(char[] text, int from, int to) {
        if (to - from < DATE_LENGTH || !readDate(text, from)) {
            return false;
        }
        secondOfDay = 0;
        nano = 0;
        offsetSeconds = NONE;
        int at = from + DATE_LENGTH;
        if (at == to) {
            return true;
        }
        at = text[at] == 'T' || text[at] == ' ' ? readTime(text, at + 1, to) : -1;
        return at == to || (at >= 0 && readOffset(text, at, to));
    }

    boolean hasOffset() {
        return offsetSeconds != NONE;
    }

    boolean isMidnight() {
        return secondOfDay == 0 && nano == 0;
    }

    LocalDate date() {
        return date;
    }

    LocalDateTime dateTime() {
        return LocalDateTime.of(date, LocalTime.ofNanoOfDay(secondOfDay * 1_000_000_000L + nano));
    }

    ZoneOffset offset() {
        return ZoneOffset.ofTotalSeconds(offsetSeconds);
    }

    /** The instant, taking UTC if there is no offset. */
    Instant instant() {
        return Instant.ofEpochSecond(
                epochDay * SECONDS_PER_DAY + secondOfDay - (hasOffset() ? offsetSeconds : 0), nano);
    }

    private boolean readDate(char[] text, int at) {
        int century = pair(text, at);
        int yearOfCentury = pair(text, at + 2);
        int month = pair(text, at + 5);
        int day = pair(text, at + 8);
        if ((century | yearOfCentury | month | day) < 0 || text[at + 4] != '-' || text[at + 7] != '-') {
            return false;
        }
        int year = century * 100 + yearOfCentury;
        int digits = year * 10_000 + month * 100 + day;
        if (digits != dateDigits) {
            if (month < 1 || month > 12 || day < 1 || day > Month.of(month).length(Year.isLeap(year))) {
                return false;
            }
            date = LocalDate.of(year, month, day);
            epochDay = date.toEpochDay();
            dateDigits = digits;
        }
        return true;
    }

    /** Returns the end of the time, or -1. */
    private int readTime(char[] text, int from, int to) {
        if (to - from < 5 || text[from + 2] != ':') {
            return -1;
        }
        int hour = pair(text, from);
        int minute = pair(text, from + 3);
        int second = 0;
        int at = from + 5;
        if (to - at >= 3 && text[at] == ':') {
            second = pair(text, at + 1);
            at += 3;
            if (to - at >= 2 && text[at] == '.') {
                int scale = 100_000_000;
                for (at++; at < to && scale > 0 && text[at] >= '0' && text[at] <= '9'; at++, scale /= 10) {
                    nano += (text[at] - '0') * scale;
                }
            }
        }
        secondOfDay = hour * 3600 + minute * 60 + second;
        return (hour | minute | second) < 0 || hour > 23 || minute > 59 || second > 59 ? -1 : at;
    }

    private boolean readOffset(char[] text, int at, int to) {
        if (to - at == 1 && text[at] == 'Z') {
            offsetSeconds = 0;
            return true;
        }
        if (to - at != 6 || (text[at] != '+' && text[at] != '-') || text[at + 3] != ':') {
            return false;
        }
        int hours = pair(text, at + 1);
        int minutes = pair(text, at + 4);
        offsetSeconds = (hours * 3600 + minutes * 60) * (text[at] == '-' ? -1 : 1);
        return (hours | minutes) >= 0 && hours < 18 && minutes < 60;
    }

    /** Two digits, or -1. */
    private static int pair(char[] text, int at) {
        int tens = text[at] - '0';
        int ones = text[at + 1] - '0';
        return (tens | ones | (9 - tens) | (9 - ones)) < 0 ? -1 : tens * 10 + ones;
    }
}
