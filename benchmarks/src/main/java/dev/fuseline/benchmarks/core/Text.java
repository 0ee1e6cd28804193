package dev.fuseline.benchmarks.core;

import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** Lines shaped like English prose: about ten words each, drawn by Zipf's law from 20,000, the common ones short. */
public final class Text {
    private static final int VOCABULARY = 20_000;
    private static final int LINES = 1 << 15;
    private static final String LETTERS = "eeeeeetttttaaaaoooiiiinnnnsssshhhrrrddlllcuumwfgypbvk";
    private static final String[] lines = writeLines(new SplittableRandom(1));

    private Text() {}

    public static String line(long index) {
        return lines[(int) index & (LINES - 1)];
    }

    /** Emits each run of letters, in lower case. */
    public static void split(String line, Consumer<String> out) {
        String lower = line.toLowerCase(Locale.ROOT);
        int start = 0;
        for (int at = 0; at <= lower.length(); at++) {
            if (at == lower.length() || !Character.isLetter(lower.charAt(at))) {
                if (at > start) {
                    out.accept(lower.substring(start, at));
                }
                start = at + 1;
            }
        }
    }

    private static String[] writeLines(SplittableRandom random) {
        String[] words = new String[VOCABULARY];
        for (int rank = 0; rank < words.length; rank++) {
            StringBuilder word = new StringBuilder();
            int length = 2 + (int) (Math.log(rank + 1) / 2) + random.nextInt(3);
            while (word.length() < length) {
                word.append(LETTERS.charAt(random.nextInt(LETTERS.length())));
            }
            words[rank] = word.toString();
        }
        String[] written = new String[LINES];
        for (int index = 0; index < written.length; index++) {
            StringBuilder line = new StringBuilder();
            for (int left = 6 + random.nextInt(9); left > 0; left--) {
                line.append(words[(int) Math.pow(VOCABULARY, random.nextDouble()) - 1]);
                line.append(left == 1 ? "." : random.nextInt(10) == 0 ? ", " : " ");
            }
            line.setCharAt(0, Character.toUpperCase(line.charAt(0)));
            written[index] = line.toString();
        }
        return written;
    }
}
