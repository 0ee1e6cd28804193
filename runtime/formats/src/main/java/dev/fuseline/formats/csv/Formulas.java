package dev.fuseline.formats.csv;

/** Recognises the text that a spreadsheet would execute if it stood in a cell. */
final class Formulas {
    private Formulas() {}

    /** A leading {@code =}; or a leading {@code +}, {@code -} or {@code @} with a function call or {@code |} after it. */
    static boolean wouldRun(String text) {
        char first = text.isEmpty() ? ' ' : text.charAt(0);
        if (first != '+' && first != '-' && first != '@') {
            return first == '=';
        }
        // A name starts with a letter and runs up to its bracket, so "+44(0)20" and "- see (1)" call nothing.
        boolean inName = false;
        for (int i = 1; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '|' || (c == '(' && inName)) {
                return true;
            }
            inName = Character.isLetter(c) || (inName && (Character.isDigit(c) || c == '.' || c == '_'));
        }
        return false;
    }
}
