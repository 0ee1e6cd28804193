package dev.fuseline.formats.text;

import java.text.Normalizer;

/** How the names in a file are matched with the names in a program. */
public final class Names {
    private Names() {}

    /** The name without case, spaces, underscores and hyphens. */
    public static String loose(String name) {
        String text = isAscii(name) ? name : Normalizer.normalize(name, Normalizer.Form.NFKC);
        StringBuilder out = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c != '_' && c != '-' && c != '\ufeff' && !Character.isWhitespace(c)) {
                out.append(Character.toLowerCase(Character.toUpperCase(c)));
            }
        }
        return out.toString();
    }

    private static boolean isAscii(String name) {
        for (int i = 0; i < name.length(); i++) {
            if (name.charAt(i) >= 0x80) {
                return false;
            }
        }
        return true;
    }
}
