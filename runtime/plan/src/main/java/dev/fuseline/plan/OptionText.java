package dev.fuseline.plan;

import java.math.BigDecimal;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How options and their values are written. javac holds defaults and durations to the same rules as the launch. */
public final class OptionText {
    /** The options of every generated {@code main}, which no parameter may be named after. */
    public static final List<String> RESERVED = List.of(
            "help",
            "explain",
            "parallelism",
            "config",
            "task-managers",
            "slots",
            "no-slot-sharing",
            "memory",
            "checkpoint-dir",
            "checkpoint-interval",
            "restarts",
            "drop-state",
            "allow-older-checkpoint",
            "describe-checkpoint",
            "web",
            "flink");

    /** The type of one value. */
    public enum Type {
        BOOLEAN,
        BYTE,
        SHORT,
        INT,
        LONG,
        FLOAT,
        DOUBLE,
        CHAR,
        STRING,
        PATH,
        URI,
        DURATION,
        ENUM
    }

    private OptionText() {}

    /** A parameter's option without the dashes: {@code maxPrice} is "max-price", {@code baseURLPath} "base-url-path". */
    public static String option(String name) {
        StringBuilder option = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            if (startsWord(name, i)) {
                option.append('-');
            }
            char c = name.charAt(i);
            option.append(c == '_' ? '-' : Character.toLowerCase(c));
        }
        return option.toString();
    }

    /** An enum's constant as the command line spells it. */
    public static String spelling(String name) {
        return name.toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Splits at commas and drops empty parts; a comma after a backslash stays. */
    public static List<String> splitList(String text) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            if (i == text.length() || (text.charAt(i) == ',' && (i == 0 || text.charAt(i - 1) != '\\'))) {
                String part = text.substring(start, i).replace("\\,", ",").strip();
                if (!part.isEmpty()) {
                    parts.add(part);
                }
                start = i + 1;
            }
        }
        return parts;
    }

    /** The value, or null if the text is none of this type. An enum's constants are the caller's to match. */
    public static @Nullable Object parse(Type type, String text) {
        try {
            return switch (type) {
                case BOOLEAN -> truth(text);
                case BYTE -> Byte.valueOf(digits(text));
                case SHORT -> Short.valueOf(digits(text));
                case INT -> Integer.valueOf(digits(text));
                case LONG -> Long.valueOf(digits(text));
                case FLOAT -> finite(new BigDecimal(digits(text)).floatValue());
                case DOUBLE -> finite(new BigDecimal(digits(text)).doubleValue());
                case CHAR -> character(text);
                case STRING -> text;
                case PATH -> text.isEmpty() ? null : Path.of(text);
                case URI -> text.isBlank() ? null : new URI(text.strip());
                case DURATION -> duration(text);
                case ENUM -> null;
            };
        } catch (IllegalArgumentException | URISyntaxException e) {
            // The caller says what the option takes; this message might repeat a secret.
            return null;
        }
    }

    /** What a value of the type is, as in "true or false". */
    public static String expected(Type type) {
        return switch (type) {
            case BOOLEAN -> "true or false";
            case BYTE -> wholeNumber(Byte.MIN_VALUE, Byte.MAX_VALUE);
            case SHORT -> wholeNumber(Short.MIN_VALUE, Short.MAX_VALUE);
            case INT -> wholeNumber(Integer.MIN_VALUE, Integer.MAX_VALUE);
            case LONG -> "a whole number of at most 64 bits";
            case FLOAT, DOUBLE -> "a number such as 12.5";
            case CHAR -> "one character";
            case STRING -> "text";
            case PATH -> "a path";
            case URI -> "a URI";
            case DURATION -> "a duration such as 250ms, 10s, 5m, 1h or 7d";
            case ENUM -> "one of its constants";
        };
    }

    public static String wholeNumber(long least, long most) {
        return "a whole number from " + least + " to " + most;
    }

    /** Null unless the text is a number and a unit that make whole milliseconds. */
    public static @Nullable Duration duration(String written) {
        String text = written.strip().toLowerCase(Locale.ROOT);
        int end = unitStart(text);
        long unit = switch (text.substring(end)) {
            case "ms" -> 1;
            case "s" -> 1_000;
            case "m" -> 60_000;
            case "h" -> 3_600_000;
            case "d" -> 86_400_000;
            default -> text.equals("0") ? 1 : 0;
        };
        Long millis = unit == 0 ? null : scaled(text.substring(0, end), unit, true);
        return millis == null ? null : Duration.ofMillis(millis);
    }

    /** The index of the first letter, or the length if there is none. */
    public static int unitStart(String text) {
        int start = 0;
        while (start < text.length() && !Character.isLetter(text.charAt(start))) {
            start++;
        }
        return start;
    }

    /** A decimal number times a unit, or null if that is no long. A fraction is cut off unless {@code exact}. */
    public static @Nullable Long scaled(String number, long unit, boolean exact) {
        try {
            BigDecimal product = new BigDecimal(digits(number)).multiply(BigDecimal.valueOf(unit));
            return exact ? product.longValueExact() : product.toBigInteger().longValueExact();
        } catch (NumberFormatException | ArithmeticException e) {
            return null;
        }
    }

    private static boolean startsWord(String name, int i) {
        if (i == 0 || !Character.isUpperCase(name.charAt(i)) || name.charAt(i - 1) == '_') {
            return false;
        }
        boolean lowerFollows = i + 1 < name.length() && Character.isLowerCase(name.charAt(i + 1));
        return !Character.isUpperCase(name.charAt(i - 1)) || lowerFollows;
    }

    private static String digits(String text) {
        return text.strip().replace("_", "");
    }

    private static @Nullable Number finite(Number value) {
        return Double.isFinite(value.doubleValue()) ? value : null;
    }

    private static @Nullable Character character(String text) {
        if (text.equals("\\t")) {
            return '\t';
        }
        return text.length() == 1 ? text.charAt(0) : null;
    }

    private static @Nullable Boolean truth(String text) {
        return switch (text.strip().toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> null;
        };
    }
}
