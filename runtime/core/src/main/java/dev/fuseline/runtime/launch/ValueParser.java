package dev.fuseline.runtime.launch;

import dev.fuseline.plan.OptionText;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Turns the text of an option into a value, or says what the option takes. */
final class ValueParser {
    private ValueParser() {}

    /** The values of a parameter: exactly one, unless it is a list. */
    static List<Object> parseAll(Parameter parameter, Setting setting) {
        List<String> texts = new ArrayList<>();
        if (parameter.list) {
            for (String text : setting.texts()) {
                texts.addAll(OptionText.splitList(text));
            }
        } else {
            texts.add(setting.text("true"));
        }
        List<Object> values = new ArrayList<>();
        for (String text : texts) {
            Object value = parameter.type == OptionText.Type.ENUM
                    ? constant(parameter, text.strip())
                    : OptionText.parse(parameter.type, text);
            if (value == null) {
                throw parameter.secret
                        ? new UsageException(setting.place() + " must hold " + expected(parameter) + ".")
                        : setting.refuse(expected(parameter), text);
            }
            values.add(value);
        }
        return values;
    }

    static int count(Setting setting, int least, int most) {
        Integer value = (Integer) OptionText.parse(OptionText.Type.INT, setting.text(""));
        if (value == null || value < least || value > most) {
            throw setting.refuse(OptionText.wholeNumber(least, most), setting.text(""));
        }
        return value;
    }

    static boolean flag(Setting setting) {
        return (Boolean) one(OptionText.Type.BOOLEAN, setting);
    }

    static Path path(Setting setting) {
        return (Path) one(OptionText.Type.PATH, setting);
    }

    static @Nullable Boolean truth(String text) {
        return (Boolean) OptionText.parse(OptionText.Type.BOOLEAN, text);
    }

    static Duration positiveDuration(Setting setting) {
        Duration value = OptionText.duration(setting.text(""));
        if (value == null || value.isNegative() || value.isZero()) {
            throw setting.refuse(OptionText.expected(OptionText.Type.DURATION) + ", above zero", setting.text(""));
        }
        return value;
    }

    /** A number of bytes written as 512m, 1.5g or 64 MB; the units are powers of 1,024. */
    static long size(Setting setting) {
        String text = setting.text("").strip().toLowerCase(Locale.ROOT);
        int end = OptionText.unitStart(text);
        String unit = text.substring(end);
        for (int power = 1; power <= 4; power++) {
            String letter = "kmgt".substring(power - 1, power);
            if (unit.equals(letter) || unit.equals(letter + "b") || unit.equals(letter + "ib")) {
                Long bytes = OptionText.scaled(text.substring(0, end), 1L << (10 * power), false);
                if (bytes != null && bytes > 0) {
                    return bytes;
                }
            }
        }
        throw setting.refuse("a size with a unit, such as 512m or 2g", setting.text(""));
    }

    /** The enum's constants as the command line spells them. */
    static List<String> choices(Parameter parameter) {
        List<String> names = new ArrayList<>();
        for (Enum<?> constant : parameter.choices) {
            names.add(OptionText.spelling(constant.name()));
        }
        return names;
    }

    private static Object one(OptionText.Type type, Setting setting) {
        return parseAll(Parameter.of("value", type), setting).get(0);
    }

    private static String expected(Parameter parameter) {
        return parameter.type == OptionText.Type.ENUM
                ? "one of " + String.join(", ", choices(parameter))
                : OptionText.expected(parameter.type);
    }

    private static @Nullable Enum<?> constant(Parameter parameter, String text) {
        Enum<?> similar = null;
        for (Enum<?> constant : parameter.choices) {
            if (constant.name().equals(text)) {
                return constant;
            }
            if (similar == null && OptionText.spelling(constant.name()).equals(OptionText.spelling(text))) {
                similar = constant;
            }
        }
        return similar;
    }
}
