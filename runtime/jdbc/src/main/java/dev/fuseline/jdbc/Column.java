package dev.fuseline.jdbc;

import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A column of a table or of a query. A timestamp without a zone is taken to be in UTC, whatever the session's zone.
 *
 * @param code its type, from {@link Types}
 * @param filled whether the database gives it a value when an insert does not
 */
record Column(String name, int code, String typeName, SqlType type, boolean nullable, boolean filled) {
    static Column of(String name, int code, String typeName, boolean nullable, boolean filled) {
        return new Column(name, code, typeName, SqlType.of(code, typeName), nullable, filled);
    }

    /** This column's value in the current row, as the {@code wanted} type. */
    @Nullable
    Object get(ResultSet row, int index, SqlType wanted) throws SQLException {
        Object value = switch (wanted) {
            case BOOLEAN -> Boolean.valueOf(row.getBoolean(index));
            case LONG -> type == SqlType.LONG ? Long.valueOf(row.getLong(index)) : whole(row.getBigDecimal(index));
            case DOUBLE -> Double.valueOf(row.getDouble(index));
            case DECIMAL -> row.getBigDecimal(index);
            case TEXT, OTHER -> row.getString(index);
            case UUID -> uuid(row.getString(index));
            case INSTANT -> instant(row, index);
            case DATE -> row.getObject(index, LocalDate.class);
            case TIME -> row.getObject(index, LocalTime.class);
            case DATE_TIME -> row.getObject(index, LocalDateTime.class);
            case BYTES -> row.getBytes(index);
        };
        return row.wasNull() ? null : value;
    }

    void bind(PreparedStatement statement, int index, @Nullable Object value) throws SQLException {
        if (value instanceof Long number) {
            statement.setLong(index, number);
        } else if (value == null) {
            statement.setNull(index, type == SqlType.OTHER ? Types.OTHER : code);
        } else if (type == SqlType.TEXT) {
            statement.setString(index, value.toString());
        } else if (value instanceof String text) {
            statement.setObject(index, text, Types.OTHER);
        } else if (value instanceof Instant instant) {
            OffsetDateTime time = instant.atOffset(ZoneOffset.UTC);
            statement.setObject(index, type == SqlType.INSTANT ? time : time.toLocalDateTime());
        } else {
            statement.setObject(index, value);
        }
    }

    private @Nullable Instant instant(ResultSet row, int index) throws SQLException {
        if (type == SqlType.INSTANT) {
            OffsetDateTime time = row.getObject(index, OffsetDateTime.class);
            return time == null ? null : time.toInstant();
        }
        LocalDateTime time = row.getObject(index, LocalDateTime.class);
        return time == null ? null : time.toInstant(ZoneOffset.UTC);
    }

    private static @Nullable Long whole(@Nullable BigDecimal number) {
        return number == null ? null : number.longValueExact();
    }

    private static @Nullable UUID uuid(@Nullable String text) {
        return text == null ? null : UUID.fromString(text);
    }
}
