package dev.fuseline.benchmarks.startup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** The small word count in plain Java. */
final class HandCount {
    private HandCount() {}

    public static void main(String[] arguments) throws IOException {
        Map<String, Long> totals = new HashMap<>();
        for (String line : Files.readAllLines(Path.of(arguments[0]))) {
            for (String word : line.split(" ", -1)) {
                totals.put(word, totals.getOrDefault(word, 0L) + 1);
            }
        }
        for (Map.Entry<String, Long> total : totals.entrySet()) {
            System.out.println(total.getKey() + " " + total.getValue());
        }
    }
}
