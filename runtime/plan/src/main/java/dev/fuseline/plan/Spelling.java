package dev.fuseline.plan;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Finds the name that someone most likely meant, for the messages of javac and of the launch. */
public final class Spelling {
    private Spelling() {}

    /** The first of the closest names, or null if none is within a slip or two of what was typed. */
    public static @Nullable String nearest(String typed, Iterable<String> names) {
        String wanted = typed.toLowerCase(Locale.ROOT);
        String nearest = null;
        int limit = Math.max(1, wanted.length() / 3);
        for (String name : names) {
            if (Math.abs(name.length() - wanted.length()) <= limit) {
                int distance = distance(wanted, name.toLowerCase(Locale.ROOT));
                if (distance <= limit) {
                    nearest = name;
                    limit = distance - 1;
                }
            }
        }
        return nearest;
    }

    /** The fewest insertions, deletions, replacements and swaps of neighbours that turn one into the other. */
    private static int distance(String a, String b) {
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int best = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                best = Math.min(best, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    best = Math.min(best, edits[i - 2][j - 2] + 1);
                }
                edits[i][j] = best;
            }
        }
        return edits[a.length()][b.length()];
    }
}
