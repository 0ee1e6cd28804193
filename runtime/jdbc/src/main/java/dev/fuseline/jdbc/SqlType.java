package dev.fuseline.jdbc;

import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.codec.Scalars;
import java.math.BigDecimal;
import java.sql.Types;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Locale;

/** The forms in which values pass between fields and columns. Checkpoints store these names. */
enum SqlType {
    BOOLEAN,
    LONG,
    DOUBLE,
    DECIMAL,
    TEXT,
    UUID,
    INSTANT,
    DATE,
    TIME,
    DATE_TIME,
    BYTES,
    /** Of a column only: a type such as {@code jsonb}, which is read and written as text. */
    OTHER;

    /** The type of a column, from its {@link Types} code and the database's name for it. */
    static SqlType of(int code, String typeName) {
        String name = typeName.toLowerCase(Locale.ROOT);
        return switch (code) {
            case Types.BIT, Types.BOOLEAN -> BOOLEAN;
            case Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT -> LONG;
            case Types.REAL, Types.FLOAT, Types.DOUBLE -> DOUBLE;
            case Types.NUMERIC, Types.DECIMAL -> DECIMAL;
            // PostgreSQL's driver calls an enum a VARCHAR, though the server takes no varchar for it.
            case Types.VARCHAR -> name.contains("char") || name.contains("text") ? TEXT : OTHER;
            case Types.CHAR, Types.NCHAR, Types.NVARCHAR, Types.LONGVARCHAR, Types.LONGNVARCHAR, Types.CLOB -> TEXT;
            case Types.TIMESTAMP_WITH_TIMEZONE -> INSTANT;
            case Types.TIMESTAMP -> name.equals("timestamptz") ? INSTANT : DATE_TIME;
            case Types.DATE -> DATE;
            case Types.TIME -> name.equals("timetz") ? OTHER : TIME;
            case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY, Types.BLOB -> BYTES;
            default -> name.equals("uuid") ? UUID : OTHER;
        };
    }

    /** Whether a value of this type can be read from such a column. */
    boolean reads(SqlType column) {
        return switch (this) {
            case TEXT -> column != BYTES;
            case DOUBLE, DECIMAL -> column == LONG || column == DOUBLE || column == DECIMAL;
            case LONG -> column == LONG || column == DECIMAL;
            default -> writes(column);
        };
    }

    /** Whether such a column can take a value of this type. */
    boolean writes(SqlType column) {
        return column == this
                || switch (this) {
                    case LONG, DOUBLE, DECIMAL -> column == DOUBLE || column == DECIMAL;
                    case TEXT -> column == UUID || column == OTHER;
                    case UUID -> column == TEXT;
                    case INSTANT -> column == DATE_TIME;
                    default -> false;
                };
    }

    void encode(Object value, ByteWriter out) {
        switch (this) {
            case BOOLEAN -> out.writeBoolean((Boolean) value);
            case LONG -> out.writeLong((Long) value);
            case DOUBLE -> out.writeDouble((Double) value);
            case DECIMAL -> Scalars.write((BigDecimal) value, out);
            case TEXT, OTHER -> out.writeString((String) value);
            case UUID -> Scalars.write((java.util.UUID) value, out);
            case INSTANT -> Scalars.write((Instant) value, out);
            case DATE -> Scalars.write((LocalDate) value, out);
            case TIME -> Scalars.write((LocalTime) value, out);
            case DATE_TIME -> Scalars.write((LocalDateTime) value, out);
            case BYTES -> out.writeByteArray((byte[]) value);
        }
    }

    Object decode(ByteReader in) {
        return switch (this) {
            case BOOLEAN -> Boolean.valueOf(in.readBoolean());
            case LONG -> Long.valueOf(in.readLong());
            case DOUBLE -> Double.valueOf(in.readDouble());
            case DECIMAL -> Scalars.readBigDecimal(in);
            case TEXT, OTHER -> in.readString();
            case UUID -> Scalars.readUUID(in);
            case INSTANT -> Scalars.readInstant(in);
            case DATE -> Scalars.readLocalDate(in);
            case TIME -> Scalars.readLocalTime(in);
            case DATE_TIME -> Scalars.readLocalDateTime(in);
            case BYTES -> in.readByteArray();
        };
    }
}
