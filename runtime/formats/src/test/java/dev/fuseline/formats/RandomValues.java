package dev.fuseline.formats;

import dev.fuseline.runtime.binding.Field;
import dev.fuseline.runtime.binding.Kind;
import dev.fuseline.runtime.binding.RecordType;
import dev.fuseline.runtime.binding.Row;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.MonthDay;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.UUID;

/** Seeded values of any described type, with a taste for the awkward ones. */
final class RandomValues {
    private static final List<String> PIECES = List.of(
            "", " ", "\t", ",", ";", "\"", "\n", "\r", "\r\n", "\\", "NA", "null", "'", "-", "+1", "1,234", "a", "é",
            "漢", "😀", "\0", "\u00a0", "\ufeff", "\u2028", "#", "{", "=");
    private static final List<String> ZONES = List.of("UTC", "Europe/Paris", "Asia/Kolkata", "-03:30", "Z", "GMT+2");
    private static final long LAST_SECOND = LocalDateTime.MAX.minusDays(2).toEpochSecond(ZoneOffset.UTC);

    final Set<Kind> kindsMade = EnumSet.noneOf(Kind.class);
    private final Random random;

    RandomValues(long seed) {
        random = new Random(seed);
    }

    /** A value as nested lists and maps, which compare by content where arrays would not. */
    @SuppressWarnings("unchecked")
    static <T> Object plain(RecordType<T> type, Object value) {
        if (value instanceof byte[] bytes) {
            return Arrays.toString(bytes);
        }
        if (value instanceof int[] numbers) {
            return Arrays.toString(numbers);
        }
        if (value == null || type.kind() != Kind.RECORD) {
            return value;
        }
        Row row = type.newRow();
        type.spread((T) value, row);
        Map<String, Object> fields = new LinkedHashMap<>();
        for (Field field : type.fields()) {
            int at = field.index();
            fields.put(field.name(), field.isPrimitive() ? row.getLong(at) : plain(field.type(), row.getObject(at)));
        }
        return fields;
    }

    @SuppressWarnings("unchecked")
    <T> T next(RecordType<T> type) {
        return (T) value(type, 0);
    }

    String text() {
        StringBuilder text = new StringBuilder();
        for (int left = random.nextInt(4); left > 0; left--) {
            text.append(pick(PIECES));
        }
        return text.toString();
    }

    private Object value(RecordType<?> type, int depth) {
        kindsMade.add(type.kind());
        return switch (type.kind()) {
            case BOOLEAN -> random.nextBoolean();
            case BYTE -> (byte) whole();
            case SHORT -> (short) whole();
            case CHAR -> (text() + "x").replace("😀", "").charAt(0);
            case INT -> (int) whole();
            case LONG -> whole();
            case FLOAT -> (float) fraction();
            case DOUBLE -> fraction();
            case STRING -> text();
            case BIG_INTEGER -> BigInteger.valueOf(whole()).pow(1 + random.nextInt(3));
            case BIG_DECIMAL -> BigDecimal.valueOf(whole(), random.nextInt(-5, 25));
            case UUID -> new UUID(whole(), whole());
            case URI -> URI.create(pick(List.of("", "NA", "https://example.org/a,b?c=%20")));
            case PATH -> Path.of(pick(List.of("", "null", " a/b c ")));
            case INSTANT -> random.nextInt(20) == 0 ? pick(List.of(Instant.MIN, Instant.MAX)) : zoned().toInstant();
            case DURATION -> Duration.ofNanos(whole());
            case LOCAL_DATE -> zoned().toLocalDate();
            case LOCAL_TIME -> zoned().toLocalTime();
            case LOCAL_DATE_TIME -> zoned().toLocalDateTime();
            case OFFSET_TIME -> zoned().toOffsetDateTime().toOffsetTime();
            case OFFSET_DATE_TIME -> zoned().toOffsetDateTime();
            case ZONED_DATE_TIME -> zoned();
            case ZONE_ID -> zoned().getZone();
            case ZONE_OFFSET -> zoned().getOffset();
            case PERIOD -> Period.of((byte) whole(), (byte) whole(), (byte) whole());
            case YEAR -> Year.from(zoned());
            case YEAR_MONTH -> YearMonth.from(zoned());
            case MONTH_DAY -> MonthDay.from(zoned());
            case BYTES -> text().getBytes(StandardCharsets.UTF_8);
            case ENUM -> pick(type.constants());
            case LIST -> type.fromElements(values(type.element(), depth));
            case MAP -> map(type, depth);
            case OPTIONAL -> random.nextBoolean() ? Optional.empty() : Optional.of(value(type.element(), depth));
            case RECORD -> record(type, depth);
            case SEALED -> value(pick(type.variants()), depth);
            case OTHER -> throw new IllegalArgumentException(type.name());
        };
    }

    private Object record(RecordType<?> type, int depth) {
        Row row = type.newRow();
        for (Field field : type.fields()) {
            Object value = value(field.type(), depth + 1);
            Kind kind = field.type().kind();
            if (!field.isPrimitive()) {
                // CSV reads a null text back as empty, and a null Optional is no value of its type.
                boolean mayBeNull = kind != Kind.OPTIONAL && (kind != Kind.STRING || depth > 0);
                row.setObject(field.index(), mayBeNull && random.nextInt(8) == 0 ? null : value);
            } else if (kind == Kind.DOUBLE || kind == Kind.FLOAT) {
                row.setDouble(field.index(), ((Number) value).doubleValue());
            } else if (value instanceof Boolean truth) {
                row.setBoolean(field.index(), truth);
            } else {
                row.setLong(field.index(), value instanceof Character c ? c : ((Number) value).longValue());
            }
        }
        return type.build(row);
    }

    private Object map(RecordType<?> type, int depth) {
        Map<Object, Object> entries = new LinkedHashMap<>();
        for (Object key : values(type.key(), depth)) {
            entries.put(key, value(type.element(), depth + 1));
        }
        return type.fromEntries(entries);
    }

    private List<Object> values(RecordType<?> type, int depth) {
        List<Object> values = new ArrayList<>();
        for (int left = depth > 5 ? 0 : random.nextInt(4); left > 0; left--) {
            values.add(value(type, depth + 1));
        }
        return values;
    }

    private long whole() {
        return random.nextInt(10) == 0
                ? pick(List.of(Long.MIN_VALUE, Long.MAX_VALUE, 0L))
                : random.nextLong() >> random.nextInt(64);
    }

    private double fraction() {
        return switch (random.nextInt(3)) {
            case 0 -> pick(List.of(Double.NaN, Double.NEGATIVE_INFINITY, Double.MIN_VALUE, Double.MAX_VALUE, -0.0));
            case 1 -> whole() / 1000.0;
            default -> random.nextGaussian() * Math.pow(10, random.nextInt(-300, 300));
        };
    }

    private ZonedDateTime zoned() {
        int nanos = pick(List.of(0, 120_000_000, random.nextInt(1_000_000_000)));
        long second = random.nextBoolean() ? random.nextInt() : whole() % LAST_SECOND;
        return Instant.ofEpochSecond(second, nanos).atZone(ZoneId.of(pick(ZONES)));
    }

    private <T> T pick(List<? extends T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
