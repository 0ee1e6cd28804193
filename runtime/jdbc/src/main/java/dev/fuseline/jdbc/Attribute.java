package dev.fuseline.jdbc;

import dev.fuseline.runtime.binding.Field;
import dev.fuseline.runtime.binding.Kind;
import dev.fuseline.runtime.binding.RecordType;
import dev.fuseline.runtime.binding.Row;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A field of a record, the column that matches it, and the conversions between the field and its {@link SqlType}. */
final class Attribute {
    final Field field;
    final Column column;
    final SqlType sqlType;

    /** The place of the column in its table or query, from 1. */
    final int place;

    private final RecordType<?> type;
    private final boolean optional;

    Attribute(Field field, Column column, int place, SqlType sqlType) {
        this.field = field;
        this.column = column;
        this.place = place;
        this.sqlType = sqlType;
        optional = field.type().kind() == Kind.OPTIONAL;
        type = optional ? field.type().element() : field.type();
    }

    /** Null for a type that no column holds. */
    static @Nullable SqlType sqlTypeOf(RecordType<?> type) {
        return switch (type.kind() == Kind.OPTIONAL ? type.element().kind() : type.kind()) {
            case BOOLEAN -> SqlType.BOOLEAN;
            case BYTE, SHORT, INT, LONG -> SqlType.LONG;
            case FLOAT, DOUBLE -> SqlType.DOUBLE;
            case BIG_INTEGER, BIG_DECIMAL -> SqlType.DECIMAL;
            case STRING, CHAR, ENUM, URI, ZONE_ID -> SqlType.TEXT;
            case UUID -> SqlType.UUID;
            case INSTANT, OFFSET_DATE_TIME, ZONED_DATE_TIME -> SqlType.INSTANT;
            case LOCAL_DATE -> SqlType.DATE;
            case LOCAL_TIME -> SqlType.TIME;
            case LOCAL_DATE_TIME -> SqlType.DATE_TIME;
            case BYTES -> SqlType.BYTES;
            default -> null;
        };
    }

    @Nullable
    Object get(Row row) {
        int index = field.index();
        if (field.isPrimitive()) {
            return switch (sqlType) {
                case BOOLEAN -> Boolean.valueOf(row.getBoolean(index));
                case DOUBLE -> Double.valueOf(row.getDouble(index));
                case TEXT -> String.valueOf((char) row.getLong(index));
                default -> Long.valueOf(row.getLong(index));
            };
        }
        Object held = row.getObject(index);
        Object value = held instanceof Optional<?> wrapped ? wrapped.orElse(null) : held;
        return value == null ? null : toSql(value);
    }

    /** Throws an unchecked exception if the field cannot hold the value. */
    void set(Row row, @Nullable Object sqlValue) {
        int index = field.index();
        Object value = sqlValue == null ? null : fromSql(sqlValue);
        if (!field.isPrimitive()) {
            row.setObject(index, optional ? Optional.ofNullable(value) : value);
        } else if (value instanceof Boolean flag) {
            row.setBoolean(index, flag);
        } else if (value instanceof Character character) {
            row.setLong(index, character);
        } else if (!(value instanceof Number number)) {
            throw new IllegalArgumentException();
        } else if (sqlType == SqlType.DOUBLE) {
            row.setDouble(index, number.doubleValue());
        } else {
            row.setLong(index, number.longValue());
        }
    }

    private Object toSql(Object value) {
        return switch (type.kind()) {
            case BYTE, SHORT, INT -> Long.valueOf(((Number) value).longValue());
            case FLOAT -> Double.valueOf(((Number) value).doubleValue());
            case BIG_INTEGER -> new BigDecimal((BigInteger) value);
            case CHAR, URI, ZONE_ID -> value.toString();
            case ENUM -> ((Enum<?>) value).name();
            case OFFSET_DATE_TIME -> ((OffsetDateTime) value).toInstant();
            case ZONED_DATE_TIME -> ((ZonedDateTime) value).toInstant();
            default -> value;
        };
    }

    private Object fromSql(Object value) {
        return switch (type.kind()) {
            case BYTE -> Byte.valueOf(BigInteger.valueOf((Long) value).byteValueExact());
            case SHORT -> Short.valueOf(BigInteger.valueOf((Long) value).shortValueExact());
            case INT -> Integer.valueOf(Math.toIntExact((Long) value));
            case FLOAT -> Float.valueOf(((Double) value).floatValue());
            case BIG_INTEGER -> ((BigDecimal) value).toBigIntegerExact();
            case CHAR -> character((String) value);
            case ENUM -> constant((String) value);
            case URI -> URI.create((String) value);
            case ZONE_ID -> ZoneId.of((String) value);
            case OFFSET_DATE_TIME -> ((Instant) value).atOffset(ZoneOffset.UTC);
            case ZONED_DATE_TIME -> ((Instant) value).atZone(ZoneOffset.UTC);
            default -> value;
        };
    }

    private static Character character(String text) {
        if (text.length() != 1) {
            throw new IllegalArgumentException();
        }
        return text.charAt(0);
    }

    private Object constant(String text) {
        return Names.find(text, type.constants(), constant -> ((Enum<?>) constant).name())
                .orElseThrow(IllegalArgumentException::new);
    }
}
