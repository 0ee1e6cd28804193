package dev.fuseline.runtime.codec;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Locale;
import java.util.UUID;

/**
 * The bytes and the hashes of the JDK's value types. Checkpoints depend on both, so neither may change. The hashes are
 * spelt out because the JDK does not promise to keep its own from one release to the next.
 */
public final class Scalars {
    private Scalars() {}

    public static void write(BigInteger value, ByteWriter out) {
        out.writeByteArray(value.toByteArray());
    }

    public static void write(BigDecimal value, ByteWriter out) {
        write(value.unscaledValue(), out);
        out.writeVarInt(value.scale());
    }

    public static void write(UUID value, ByteWriter out) {
        out.writeLong(value.getMostSignificantBits());
        out.writeLong(value.getLeastSignificantBits());
    }

    public static void write(Instant value, ByteWriter out) {
        out.writeLong(value.getEpochSecond());
        out.writeVarInt(value.getNano());
    }

    public static void write(Duration value, ByteWriter out) {
        out.writeLong(value.getSeconds());
        out.writeVarInt(value.getNano());
    }

    public static void write(LocalDate value, ByteWriter out) {
        out.writeVarLong(value.toEpochDay());
    }

    public static void write(LocalTime value, ByteWriter out) {
        out.writeVarLong(value.toNanoOfDay());
    }

    public static void write(LocalDateTime value, ByteWriter out) {
        write(value.toLocalDate(), out);
        write(value.toLocalTime(), out);
    }

    public static void write(ZoneOffset value, ByteWriter out) {
        out.writeInt(value.getTotalSeconds());
    }

    public static void write(ZoneId value, ByteWriter out) {
        out.writeString(value.getId());
    }

    public static void write(OffsetTime value, ByteWriter out) {
        write(value.toLocalTime(), out);
        write(value.getOffset(), out);
    }

    public static void write(OffsetDateTime value, ByteWriter out) {
        write(value.toLocalDateTime(), out);
        write(value.getOffset(), out);
    }

    public static void write(ZonedDateTime value, ByteWriter out) {
        write(value.toInstant(), out);
        write(value.getZone(), out);
    }

    public static void write(Period value, ByteWriter out) {
        out.writeInt(value.getYears());
        out.writeInt(value.getMonths());
        out.writeInt(value.getDays());
    }

    public static void write(Year value, ByteWriter out) {
        out.writeInt(value.getValue());
    }

    public static void write(YearMonth value, ByteWriter out) {
        out.writeInt(value.getYear());
        out.writeByte(value.getMonthValue());
    }

    public static void write(MonthDay value, ByteWriter out) {
        out.writeByte(value.getMonthValue());
        out.writeByte(value.getDayOfMonth());
    }

    public static void write(URI value, ByteWriter out) {
        out.writeString(value.toString());
    }

    public static void write(Path value, ByteWriter out) {
        out.writeString(value.toString());
    }

    public static BigInteger readBigInteger(ByteReader in) {
        return new BigInteger(in.readByteArray());
    }

    public static BigDecimal readBigDecimal(ByteReader in) {
        return new BigDecimal(readBigInteger(in), in.readVarInt());
    }

    public static UUID readUUID(ByteReader in) {
        return new UUID(in.readLong(), in.readLong());
    }

    public static Instant readInstant(ByteReader in) {
        return Instant.ofEpochSecond(in.readLong(), in.readVarInt());
    }

    public static Duration readDuration(ByteReader in) {
        return Duration.ofSeconds(in.readLong(), in.readVarInt());
    }

    public static LocalDate readLocalDate(ByteReader in) {
        return LocalDate.ofEpochDay(in.readVarLong());
    }

    public static LocalTime readLocalTime(ByteReader in) {
        return LocalTime.ofNanoOfDay(in.readVarLong());
    }

    public static LocalDateTime readLocalDateTime(ByteReader in) {
        return LocalDateTime.of(readLocalDate(in), readLocalTime(in));
    }

    public static ZoneOffset readZoneOffset(ByteReader in) {
        return ZoneOffset.ofTotalSeconds(in.readInt());
    }

    public static ZoneId readZoneId(ByteReader in) {
        return ZoneId.of(in.readString());
    }

    public static OffsetTime readOffsetTime(ByteReader in) {
        return OffsetTime.of(readLocalTime(in), readZoneOffset(in));
    }

    public static OffsetDateTime readOffsetDateTime(ByteReader in) {
        return OffsetDateTime.of(readLocalDateTime(in), readZoneOffset(in));
    }

    public static ZonedDateTime readZonedDateTime(ByteReader in) {
        return ZonedDateTime.ofInstant(readInstant(in), readZoneId(in));
    }

    public static Period readPeriod(ByteReader in) {
        return Period.of(in.readInt(), in.readInt(), in.readInt());
    }

    public static Year readYear(ByteReader in) {
        return Year.of(in.readInt());
    }

    public static YearMonth readYearMonth(ByteReader in) {
        return YearMonth.of(in.readInt(), in.readByte());
    }

    public static MonthDay readMonthDay(ByteReader in) {
        return MonthDay.of(in.readByte(), in.readByte());
    }

    public static URI readURI(ByteReader in) {
        return URI.create(in.readString());
    }

    public static Path readPath(ByteReader in) {
        return Path.of(in.readString());
    }

    public static int hash(BigInteger value) {
        return Long.hashCode(value.longValue())
                + 31 * value.shiftRight(Long.SIZE).intValue();
    }

    public static int hash(BigDecimal value) {
        return 31 * hash(value.unscaledValue()) + value.scale();
    }

    public static int hash(UUID value) {
        return 31 * Long.hashCode(value.getMostSignificantBits()) + Long.hashCode(value.getLeastSignificantBits());
    }

    public static int hash(Instant value) {
        return 31 * Long.hashCode(value.getEpochSecond()) + value.getNano();
    }

    public static int hash(Duration value) {
        return 31 * Long.hashCode(value.getSeconds()) + value.getNano();
    }

    public static int hash(LocalDate value) {
        return Long.hashCode(value.toEpochDay());
    }

    public static int hash(LocalTime value) {
        return Long.hashCode(value.toNanoOfDay());
    }

    public static int hash(LocalDateTime value) {
        return 31 * hash(value.toLocalDate()) + hash(value.toLocalTime());
    }

    public static int hash(ZoneOffset value) {
        return value.getTotalSeconds();
    }

    public static int hash(ZoneId value) {
        return value.getId().hashCode();
    }

    public static int hash(OffsetTime value) {
        return 31 * hash(value.toLocalTime()) + hash(value.getOffset());
    }

    public static int hash(OffsetDateTime value) {
        return 31 * hash(value.toLocalDateTime()) + hash(value.getOffset());
    }

    public static int hash(ZonedDateTime value) {
        return 31 * hash(value.toInstant()) + hash(value.getZone());
    }

    public static int hash(Period value) {
        return 31 * (31 * value.getYears() + value.getMonths()) + value.getDays();
    }

    public static int hash(Year value) {
        return value.getValue();
    }

    public static int hash(YearMonth value) {
        return 31 * value.getYear() + value.getMonthValue();
    }

    public static int hash(MonthDay value) {
        return 31 * value.getMonthValue() + value.getDayOfMonth();
    }

    /** Ignores letter case, as equality does in places. */
    public static int hash(URI value) {
        return value.toString().toLowerCase(Locale.ROOT).hashCode();
    }

    /** Ignores letter case, as equality does in places. */
    public static int hash(Path value) {
        return value.toString().toLowerCase(Locale.ROOT).hashCode();
    }

    /** Orders by value, then by scale: only equal numbers tie, so no result depends on which arrived first. */
    public static int compare(BigDecimal left, BigDecimal right) {
        int order = left.compareTo(right);
        return order != 0 ? order : Integer.compare(left.scale(), right.scale());
    }

    public static int compare(ZoneId left, ZoneId right) {
        return left.getId().compareTo(right.getId());
    }

    /** Orders by months, then days, then years: periods have no order of their own. */
    @SuppressWarnings("JavaPeriodGetDays") // The months have been compared.
    public static int compare(Period left, Period right) {
        int order = Long.compare(left.toTotalMonths(), right.toTotalMonths());
        if (order == 0) {
            order = Integer.compare(left.getDays(), right.getDays());
        }
        return order != 0 ? order : Integer.compare(left.getYears(), right.getYears());
    }
}
