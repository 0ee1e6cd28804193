package dev.fuseline.formats.text;

import dev.fuseline.runtime.binding.Kind;
import dev.fuseline.runtime.binding.RecordType;
import dev.fuseline.runtime.binding.Row;
import java.net.URI;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.MonthDay;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Base64;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reads the values of one column or property from text. It throws {@link BadValue}. One thread owns an instance. */
public final class ScalarReader {
    private static final int UUID_LENGTH = 36;

    private final RecordType<?> type;
    private final Kind kind;
    private final Spelling spelling;
    private final Times times;
    private final RecentStrings strings = new RecentStrings();
    private final @Nullable EnumNames constants;

    public ScalarReader(RecordType<?> type, Spelling spelling) {
        this.type = type;
        this.kind = type.kind();
        this.spelling = spelling;
        this.times = new Times(spelling);
        this.constants = kind == Kind.ENUM ? new EnumNames(type) : null;
    }

    /** Whether the text stands for no value: it is empty, {@code NA} or {@code null}, and names no enum constant. */
    public boolean meansNull(char[] text, int from, int to) {
        if (from == to) {
            return true;
        }
        if ((text[from] | ' ') != 'n' || to - from > 4) {
            return false;
        }
        String word = strings.of(text, from, to);
        return Scalars.isNullWord(word) && (constants == null || constants.find(word) == null);
    }

    /** Sets a primitive field. */
    public void readPrimitive(char[] text, int from, int to, Row row, int field) {
        if (kind == Kind.DOUBLE) {
            row.setDouble(field, Numbers.readDouble(text, from, to, spelling));
        } else if (kind == Kind.FLOAT) {
            row.setDouble(field, Numbers.readFloating(new String(text, from, to - from), spelling, true));
        } else if (kind == Kind.BOOLEAN) {
            row.setBoolean(field, readBoolean(strings.of(text, from, to)));
        } else if (kind == Kind.CHAR) {
            row.setLong(field, readChar(text, from, to));
        } else {
            row.setLong(field, readWhole(text, from, to));
        }
    }

    public String readString(char[] text, int from, int to) {
        return strings.of(text, from, to);
    }

    /** A value, boxed if it is primitive. */
    public Object read(char[] text, int from, int to) {
        try {
            return switch (kind) {
                case STRING -> strings.of(text, from, to);
                case INT -> Integer.valueOf((int) readWhole(text, from, to));
                case LONG -> Long.valueOf(readWhole(text, from, to));
                case DOUBLE -> Double.valueOf(Numbers.readDouble(text, from, to, spelling));
                case INSTANT -> times.instant(text, from, to);
                default -> readOther(text, from, to);
            };
        } catch (DateTimeException | IllegalArgumentException | ArithmeticException e) {
            throw BadValue.of(new String(text, from, to - from), "is not a valid " + typeName());
        }
    }

    /** Whether the character is trimmed from around a value. */
    public static boolean isSpace(char c) {
        return c == ' ' || c == '\t' || c == '\u00a0';
    }

    /** The start of the text without the spaces before it. */
    public static int skipSpaces(char[] text, int from, int to) {
        int at = from;
        while (at < to && isSpace(text[at])) {
            at++;
        }
        return at;
    }

    /** The end of the text without the spaces after it. */
    public static int dropSpaces(char[] text, int from, int to) {
        int at = to;
        while (at > from && isSpace(text[at - 1])) {
            at--;
        }
        return at;
    }

    private Object readOther(char[] text, int from, int to) {
        return switch (kind) {
            case BYTE -> Byte.valueOf((byte) readWhole(text, from, to));
            case SHORT -> Short.valueOf((short) readWhole(text, from, to));
            case CHAR -> Character.valueOf(readChar(text, from, to));
            case LOCAL_DATE -> times.localDate(text, from, to);
            case LOCAL_DATE_TIME -> times.localDateTime(text, from, to);
            case OFFSET_DATE_TIME -> times.offsetDateTime(text, from, to);
            case ZONED_DATE_TIME -> times.zonedDateTime(text, from, to);
            default -> fromString(strings.of(text, from, to));
        };
    }

    private Object fromString(String value) {
        if (constants != null) {
            return constants.read(value);
        }
        return switch (kind) {
            case BOOLEAN -> Boolean.valueOf(readBoolean(value));
            case FLOAT -> Float.valueOf((float) Numbers.readFloating(value, spelling, true));
            case BIG_INTEGER -> Numbers.readBigInteger(value, spelling);
            case BIG_DECIMAL -> Numbers.readBigDecimal(value, spelling);
            case UUID -> readUuid(value);
            case URI -> URI.create(value);
            case PATH -> Path.of(value);
            case DURATION -> Duration.parse(value);
            case LOCAL_TIME -> Times.localTime(value);
            case OFFSET_TIME -> Times.offsetTime(value);
            case ZONE_ID -> ZoneId.of(value);
            case ZONE_OFFSET -> ZoneOffset.of(value);
            case PERIOD -> Period.parse(value);
            case YEAR -> Year.of(Integer.parseInt(value));
            case YEAR_MONTH -> readYearMonth(value);
            case MONTH_DAY -> MonthDay.parse(value);
            case BYTES -> Base64.getDecoder().decode(value);
            default -> throw new IllegalStateException(type + " is not a single value");
        };
    }

    private long readWhole(char[] text, int from, int to) {
        long value = Numbers.readLong(text, from, to, spelling);
        boolean fits = kind == Kind.INT
                ? value == (int) value
                : kind == Kind.SHORT ? value == (short) value : kind != Kind.BYTE || value == (byte) value;
        if (!fits) {
            throw BadValue.of(
                    Long.toString(value), "is out of range for " + kind.name().toLowerCase(Locale.ROOT));
        }
        return value;
    }

    private String typeName() {
        return kind == Kind.BYTES ? "Base64 text" : type.name();
    }

    private static char readChar(char[] text, int from, int to) {
        if (to - from != 1) {
            throw BadValue.of(new String(text, from, to - from), "is not a single character");
        }
        return text[from];
    }

    private static boolean readBoolean(String value) {
        return switch (value.toLowerCase(Locale.ROOT)) {
            case "true", "t", "yes", "y", "1" -> true;
            case "false", "f", "no", "n", "0" -> false;
            default -> throw BadValue.of(value, "is neither true nor false");
        };
    }

    // UUID.fromString also takes a truncated one.
    private static UUID readUuid(String value) {
        if (value.length() != UUID_LENGTH) {
            throw BadValue.of(value, "is not a valid UUID");
        }
        return UUID.fromString(value);
    }

    // YearMonth.parse refuses what toString gives for a year past 9999.
    private static YearMonth readYearMonth(String value) {
        return YearMonth.parse(value.indexOf('-') > 4 && value.charAt(0) != '+' ? "+" + value : value);
    }
}
