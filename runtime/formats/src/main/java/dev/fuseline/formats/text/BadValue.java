package dev.fuseline.formats.text;

import java.io.Serial;
import org.jspecify.annotations.Nullable;

/** A value that does not fit its field. It has no stack trace, since a dirty file may hold millions. */
public final class BadValue extends RuntimeException {
    @Serial
    private static final long serialVersionUID = 1;

    private static final int LONGEST_QUOTE = 80;

    private final String problem;
    private final String path;

    /** A problem with a row or an object as a whole. */
    public BadValue(String problem) {
        this(problem, "");
    }

    private BadValue(String problem, String path) {
        super(problem, null, false, false);
        this.problem = problem;
        this.path = path;
    }

    /** A problem that reads as {@code "value" predicate}. */
    public static BadValue of(String value, String predicate) {
        return new BadValue(quote(value) + " " + predicate);
    }

    /** The same problem, seen from the object or list that holds the value under {@code step}. */
    public BadValue within(String step) {
        return new BadValue(problem, path.isEmpty() || path.charAt(0) == '[' ? step + path : step + "." + path);
    }

    /** The problem with its place, which is called a {@code noun}: a column or a property. */
    public String describe(String noun) {
        return path.isEmpty() ? problem : noun + " " + quote(path) + ": " + problem;
    }

    /** Text from a file, shortened and with control characters escaped, so that it is safe on a terminal. */
    public static String quote(String value) {
        String shown = value.length() > LONGEST_QUOTE ? value.substring(0, LONGEST_QUOTE) + "..." : value;
        return '"' + printable(shown) + '"';
    }

    /** The text with its control characters escaped. */
    public static String printable(@Nullable String text) {
        StringBuilder out = new StringBuilder();
        for (int i = 0; text != null && i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\n') {
                out.append("\\n");
            } else if (Character.isISOControl(c)) {
                out.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
            } else {
                out.append(c);
            }
        }
        return out.toString();
    }
}
