package dev.fuseline.plan;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes maps, lists, strings, numbers and booleans as JSON, so that plans need no library in javac or a job. */
public final class Json {
    /** Values nested deeper than this stay on one line. */
    private static final int INDENTED_LEVELS = 3;

    private final StringBuilder out = new StringBuilder();

    private Json() {}

    /** An object that keeps its order, from names and values in turn. */
    public static Map<String, @Nullable Object> object(@Nullable Object... namesAndValues) {
        Map<String, @Nullable Object> object = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            object.put(String.valueOf(namesAndValues[i]), namesAndValues[i + 1]);
        }
        return object;
    }

    /** The value as a document that ends with a line break. A number that is not finite becomes null. */
    public static String write(Object value) {
        Json json = new Json();
        json.value(value, 0);
        return json.out.append('\n').toString();
    }

    private void value(@Nullable Object value, int depth) {
        if (value instanceof Map<?, ?> map) {
            out.append('{');
            int index = 0;
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                separate(index++, depth);
                string(String.valueOf(entry.getKey()));
                out.append(": ");
                value(entry.getValue(), depth + 1);
            }
            close('}', index, depth);
        } else if (value instanceof List<?> list) {
            out.append('[');
            int index = 0;
            for (Object element : list) {
                separate(index++, depth);
                value(element, depth + 1);
            }
            close(']', index, depth);
        } else if (value instanceof Number number) {
            out.append(Double.isFinite(number.doubleValue()) ? number.toString() : "null");
        } else if (value == null || value instanceof Boolean) {
            out.append(value);
        } else {
            string(value.toString());
        }
    }

    private void separate(int index, int depth) {
        if (depth < INDENTED_LEVELS) {
            out.append(index == 0 ? "\n" : ",\n").append("  ".repeat(depth + 1));
        } else if (index > 0) {
            out.append(", ");
        }
    }

    private void close(char bracket, int size, int depth) {
        if (depth < INDENTED_LEVELS && size > 0) {
            out.append('\n').append("  ".repeat(depth));
        }
        out.append(bracket);
    }

    /** Escapes all but printable ASCII, so that the document reads the same in any encoding. */
    private void string(String text) {
        out.append('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '"' || c == '\\') {
                out.append('\\').append(c);
            } else if (c < ' ' || c > '~') {
                out.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
            } else {
                out.append(c);
            }
        }
        out.append('"');
    }
}
