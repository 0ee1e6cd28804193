package dev.fuseline.benchmarks.report;

import dev.fuseline.benchmarks.harness.Suite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Keeps {@code docs/benchmarks.md} and its chart in step with the figures in {@code benchmarks/results.tsv}. */
public final class Page {
    private Page() {}

    /** Stores these figures in place of the same workloads' older ones, and redraws every table and the chart. */
    public static void update(Path repository, List<Suite> suites, Figures measured) throws IOException {
        Path store = repository.resolve("benchmarks/results.tsv");
        Figures figures = Figures.read(store);
        figures.update(measured);
        figures.write(store);

        Path file = repository.resolve("docs/benchmarks.md");
        String page = Files.readString(file);
        for (Suite suite : suites) {
            for (Map.Entry<String, String> table : Tables.of(suite, figures).entrySet()) {
                page = replace(page, table.getKey(), table.getValue());
            }
        }
        if (!measured.isEmpty()) {
            page = replace(page, "machine", Machine.describe());
        }
        Files.writeString(file, replace(page, "weakest", Tables.weakest(suites, figures)));
        Files.writeString(repository.resolve("docs/benchmarks.svg"), Chart.of(suites, figures));
    }

    /** Replaces the text between a part's two markers. A part that the page lacks is added at its end. */
    private static String replace(String page, String part, String table) {
        String begin = "<!-- begin " + part + " -->\n";
        String end = "<!-- end " + part + " -->\n";
        int from = page.indexOf(begin);
        int to = page.indexOf(end);
        String block = begin + "\n" + table + "\n" + end;
        if (from < 0 || to < from) {
            return page + "\n## " + part + "\n\n" + block;
        }
        return page.substring(0, from) + block + page.substring(to + end.length());
    }
}
