package dev.fuseline.formats.text;

import dev.fuseline.formats.text.DateSpelling.Parts;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;

/** Reads the dates and times of one column or property. One thread owns an instance. */
final class Times {
    // A count in this range, as milliseconds, lies between 1973 and 2286. In no other unit is it a likely date.
    private static final long LEAST_MILLIS = 100_000_000_000L;
    private static final long MOST_MILLIS = 10_000_000_000_000L;
    private static final int COMPACT_DATE_LENGTH = 8;

    private final Spelling spelling;
    private final boolean isoAllowed;
    private final boolean utc;
    private final IsoTime iso = new IsoTime();

    Times(Spelling spelling) {
        this.spelling = spelling;
        this.isoAllowed = spelling.datePattern() == null;
        this.utc = spelling.zone().equals(ZoneOffset.UTC);
    }

    Instant instant(char[] text, int from, int to) {
        if (iso.read(text, from, to) && (iso.hasOffset() || (utc && isoAllowed))) {
            return iso.instant();
        }
        if (isCount(text, from, to)) {
            return sinceEpoch(text, from, to);
        }
        // The years of an Instant reach further than those of the other types.
        if (isoAllowed && to - from > 20 && (text[from] == '+' || text[from] == '-') && text[to - 1] == 'Z') {
            return Instant.parse(new String(text, from, to - from));
        }
        return zonedDateTime(text, from, to).toInstant();
    }

    OffsetDateTime offsetDateTime(char[] text, int from, int to) {
        return zonedDateTime(text, from, to).toOffsetDateTime();
    }

    ZonedDateTime zonedDateTime(char[] text, int from, int to) {
        if (iso.read(text, from, to) && (iso.hasOffset() || isoAllowed)) {
            return iso.dateTime().atZone(iso.hasOffset() ? iso.offset() : spelling.zone());
        }
        if (isCount(text, from, to)) {
            return sinceEpoch(text, from, to).atZone(spelling.zone());
        }
        Parts parts = DateSpelling.read(new String(text, from, to - from), spelling);
        LocalDateTime local = parts.date().atTime(parts.time());
        ZoneOffset offset = parts.offset();
        ZoneId zone = parts.zone();
        if (offset != null) {
            return ZonedDateTime.ofInstant(local, offset, zone == null ? offset : zone);
        }
        return local.atZone(zone == null ? spelling.zone() : zone);
    }

    LocalDateTime localDateTime(char[] text, int from, int to) {
        if (isoAllowed && iso.read(text, from, to) && !iso.hasOffset()) {
            return iso.dateTime();
        }
        String value = new String(text, from, to - from);
        Parts parts = DateSpelling.read(value, spelling);
        if (parts.offset() != null || parts.zone() != null) {
            throw BadValue.of(value, "has an offset, which a LocalDateTime would lose: make the field an Instant");
        }
        return parts.date().atTime(parts.time());
    }

    LocalDate localDate(char[] text, int from, int to) {
        if (isoAllowed && iso.read(text, from, to) && iso.isMidnight()) {
            return iso.date();
        }
        String value = new String(text, from, to - from);
        Parts parts = DateSpelling.read(value, spelling);
        if (!parts.time().equals(LocalTime.MIDNIGHT)) {
            throw BadValue.of(value, "has a time, which a LocalDate would lose: make the field a LocalDateTime");
        }
        return parts.date();
    }

    static LocalTime localTime(String value) {
        Parts parts = DateSpelling.readTime(value);
        if (parts.offset() != null || parts.zone() != null) {
            throw BadValue.of(value, "has an offset, which a LocalTime would lose: make the field an OffsetTime");
        }
        return parts.time();
    }

    static OffsetTime offsetTime(String value) {
        Parts parts = DateSpelling.readTime(value);
        ZoneOffset offset = parts.offset();
        if (offset == null) {
            throw BadValue.of(value, "has no offset");
        }
        return parts.time().atOffset(offset);
    }

    /** Whether this is a number, other than a date such as 20240304. */
    private boolean isCount(char[] text, int from, int to) {
        int points = 0;
        for (int i = from; i < to; i++) {
            if (text[i] == '.') {
                points++;
            } else if ((text[i] < '0' || text[i] > '9') && (i > from || text[i] != '-')) {
                return false;
            }
        }
        return points <= 1 && (spelling.epochUnit() != null || (isoAllowed && to - from != COMPACT_DATE_LENGTH));
    }

    private Instant sinceEpoch(char[] text, int from, int to) {
        ChronoUnit unit = spelling.epochUnit();
        boolean whole = true;
        for (int i = from; i < to; i++) {
            whole &= text[i] != '.';
        }
        if (whole) {
            long count = Numbers.readLong(text, from, to, Spelling.DEFAULT);
            if (unit != null) {
                return Instant.EPOCH.plus(count, unit);
            }
            if (count >= LEAST_MILLIS && count < MOST_MILLIS) {
                return Instant.ofEpochMilli(count);
            }
        }
        String value = new String(text, from, to - from);
        if (unit == null) {
            throw BadValue.of(
                    value, "is ambiguous as a time: add the option epochUnit(ChronoUnit.SECONDS), or another");
        }
        BigDecimal nanosPerUnit = BigDecimal.valueOf(unit.getDuration().toNanos());
        BigInteger[] split = Numbers.readBigDecimal(value, Spelling.DEFAULT)
                .multiply(nanosPerUnit)
                .toBigInteger()
                .divideAndRemainder(BigInteger.valueOf(1_000_000_000));
        if (split[0].bitLength() >= Long.SIZE) {
            throw new DateTimeException("out of range");
        }
        return Instant.ofEpochSecond(split[0].longValue(), split[1].longValue());
    }
}
