package dev.fuseline.formats.text;

import com.fasterxml.jackson.core.io.NumberOutput;
import dev.fuseline.runtime.binding.Kind;
import dev.fuseline.runtime.binding.Row;
import java.util.Base64;

/** Which kinds are single values, and how they are written as text. */
public final class Scalars {
    private Scalars() {}

    public static boolean isScalar(Kind kind) {
        return kind != Kind.LIST
                && kind != Kind.MAP
                && kind != Kind.OPTIONAL
                && kind != Kind.RECORD
                && kind != Kind.SEALED
                && kind != Kind.OTHER;
    }

    public static boolean isWhole(Kind kind) {
        return kind == Kind.LONG || kind == Kind.INT || kind == Kind.SHORT || kind == Kind.BYTE;
    }

    public static boolean isNumber(Kind kind) {
        return isWhole(kind)
                || kind == Kind.DOUBLE
                || kind == Kind.FLOAT
                || kind == Kind.BIG_DECIMAL
                || kind == Kind.BIG_INTEGER;
    }

    public static boolean isDate(Kind kind) {
        return kind == Kind.INSTANT
                || kind == Kind.LOCAL_DATE
                || kind == Kind.LOCAL_DATE_TIME
                || kind == Kind.OFFSET_DATE_TIME
                || kind == Kind.ZONED_DATE_TIME;
    }

    /** Whether a value of this kind may be spelled as a space, as nothing, or as a word that means null. */
    public static boolean isTextLike(Kind kind) {
        return kind == Kind.STRING || kind == Kind.CHAR || kind == Kind.URI || kind == Kind.PATH || kind == Kind.BYTES;
    }

    public static boolean isNullWord(String word) {
        return word.equalsIgnoreCase("NA") || word.equalsIgnoreCase("null");
    }

    /** The text that {@link ScalarReader} reads back as {@code value}. */
    public static String write(Kind kind, Object value) {
        if (kind == Kind.ENUM) {
            return ((Enum<?>) value).name();
        }
        if (kind == Kind.DOUBLE) {
            return NumberOutput.toString((Double) value, true);
        }
        if (kind == Kind.FLOAT) {
            return NumberOutput.toString((Float) value, true);
        }
        return kind == Kind.BYTES ? Base64.getEncoder().encodeToString((byte[]) value) : value.toString();
    }

    /** The text of a primitive field. */
    public static String writePrimitive(Kind kind, Row row, int field) {
        if (isWhole(kind)) {
            return Long.toString(row.getLong(field));
        }
        if (kind == Kind.DOUBLE) {
            return NumberOutput.toString(row.getDouble(field), true);
        }
        if (kind == Kind.FLOAT) {
            return NumberOutput.toString((float) row.getDouble(field), true);
        }
        return kind == Kind.CHAR ? String.valueOf((char) row.getLong(field)) : String.valueOf(row.getBoolean(field));
    }
}
