package dev.fuseline.manual;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A fenced block of a Markdown page.
 *
 * @param line where its fence opens
 * @param notes the HTML comments just above it, by their first word
 */
record Block(int line, String language, String code, Map<String, String> notes) {
    private static final Pattern FENCED =
            Pattern.compile("(?ms)^((?: *<!--(?:(?!-->).)*+-->\\s*?\\n)*) *```(\\w*)\\n(.*?)^ *```$");
    private static final Pattern NOTE = Pattern.compile("(?s)<!--\\s*(\\w+):?(.*?)-->");

    static List<Block> allIn(String markdown) {
        List<Block> blocks = new ArrayList<>();
        for (Matcher fenced = FENCED.matcher(markdown); fenced.find(); ) {
            Map<String, String> notes = NOTE.matcher(fenced.group(1))
                    .results()
                    .collect(Collectors.toMap(
                            note -> note.group(1), note -> note.group(2).strip(), (a, b) -> a + "\n" + b));
            int line = (int) markdown.substring(0, fenced.start(2)).lines().count();
            blocks.add(new Block(line, fenced.group(2), fenced.group(3), notes));
        }
        return blocks;
    }

    boolean isCompiled() {
        return language.equals("java") && !notes.containsKey("from") && !notes.containsKey("generated");
    }

    /** Whether {@code whole} holds its lines, whatever their indentation. A line of three dots stands for any lines. */
    boolean isExcerptOf(String whole) {
        List<String> rest = significantLines(whole);
        for (String run : code.split("(?m)^\\s*(// )?\\.\\.\\.$", -1)) {
            List<String> lines = significantLines(run);
            int start = Collections.indexOfSubList(rest, lines);
            if (start < 0) {
                return false;
            }
            rest = rest.subList(start + lines.size(), rest.size());
        }
        return true;
    }

    private static List<String> significantLines(String text) {
        return text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    }
}
