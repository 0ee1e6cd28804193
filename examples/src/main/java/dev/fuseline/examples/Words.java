package dev.fuseline.examples;

import java.util.Locale;
import java.util.function.Consumer;

/** Splits text into words. */
final class Words {
    private Words() {}

    /** Gives each run of ASCII letters, in lower case. */
    static void split(String text, Consumer<String> out) {
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            if (i == text.length() || !isLetter(text.charAt(i))) {
                if (i > start) {
                    out.accept(text.substring(start, i).toLowerCase(Locale.ROOT));
                }
                start = i + 1;
            }
        }
    }

    private static boolean isLetter(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }
}
