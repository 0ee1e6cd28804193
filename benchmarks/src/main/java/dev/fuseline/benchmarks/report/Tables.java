package dev.fuseline.benchmarks.report;

import dev.fuseline.benchmarks.harness.Engine;
import dev.fuseline.benchmarks.harness.Measure;
import dev.fuseline.benchmarks.harness.Suite;
import dev.fuseline.benchmarks.harness.Workload;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Stream;

/** Writes figures as Markdown tables whose columns line up, so that they read well on a terminal too. */
public final class Tables {
    private static final int WEAKEST_CASES = 10;

    private Tables() {}

    /** Returns those of the suite's tables that were measured, by the name of their markers. */
    public static Map<String, String> of(Suite suite, Figures figures) {
        Map<String, String> tables = new LinkedHashMap<>();
        tables.put(suite.name(), table(Row.of(suite, figures), true));
        for (Measure aside : suite.asides()) {
            List<Row> rows = Row.of(suite, workload -> List.of(aside), figures);
            tables.put(suite.name() + ": " + aside.name(), table(rows, false));
        }
        tables.values().removeIf(String::isEmpty);
        return tables;
    }

    private static String table(List<Row> rows, boolean withRatios) {
        if (rows.isEmpty()) {
            return "";
        }
        List<Engine> engines = rows.stream()
                .flatMap(row -> row.values().keySet().stream())
                .distinct()
                .toList();
        if (engines.size() == 1 && rows.stream().map(Row::workload).distinct().count() < rows.size()) {
            return byMeasure(rows, engines.get(0));
        }
        Map<String, Function<Row, OptionalDouble>> ratios = withRatios ? ratioColumns(rows, engines) : Map.of();

        List<String> header = new ArrayList<>(List.of("Workload", "Unit"));
        engines.forEach(engine -> header.add(engine.title()));
        header.addAll(ratios.keySet());
        List<List<String>> lines = new ArrayList<>(List.of(header));
        for (Row row : rows) {
            List<String> cells =
                    new ArrayList<>(List.of(row.label(), row.measure().unit()));
            for (Engine engine : engines) {
                Double value = row.values().get(engine);
                cells.add(value == null ? "" : Figure.text(value));
            }
            ratios.values().forEach(ratio -> cells.add(times(ratio.apply(row))));
            lines.add(cells);
        }
        boolean oneMeasure = rows.stream().map(Row::measure).distinct().count() == 1;
        if (rows.size() > 2 && oneMeasure && !ratios.isEmpty()) {
            List<String> cells = new ArrayList<>(List.of("Geometric mean", ""));
            engines.forEach(engine -> cells.add(""));
            ratios.values().forEach(ratio -> cells.add(times(geometricMean(rows, ratio))));
            lines.add(cells);
        }
        return markdown(lines);
    }

    /** Where there is only one engine, the columns are free for the measures. */
    private static String byMeasure(List<Row> rows, Engine engine) {
        List<Measure> measures = rows.stream().map(Row::measure).distinct().toList();
        List<String> header = new ArrayList<>(List.of("Workload", "Records"));
        measures.forEach(measure -> header.add(measure.name() + ", " + measure.unit()));
        Map<Workload, List<String>> lines = new LinkedHashMap<>();
        for (Row row : rows) {
            List<String> cells = lines.computeIfAbsent(row.workload(), workload -> {
                List<String> line = new ArrayList<>(
                        List.of(workload.name(), String.format(Locale.ROOT, "%,d", workload.records())));
                measures.forEach(measure -> line.add(""));
                return line;
            });
            cells.set(
                    2 + measures.indexOf(row.measure()),
                    Figure.text(row.values().getOrDefault(engine, 0.0)));
        }
        return markdown(
                Stream.concat(Stream.of(header), lines.values().stream()).toList());
    }

    /** Returns the rows of all suites with the smallest lead over the best peer. */
    static String weakest(List<Suite> suites, Figures figures) {
        record Case(Suite suite, Row row, double lead) {}
        List<Case> cases = new ArrayList<>();
        for (Suite suite : suites) {
            for (Row row : Row.of(suite, figures)) {
                row.againstBestPeer().ifPresent(lead -> cases.add(new Case(suite, row, lead)));
            }
        }
        List<List<String>> lines = new ArrayList<>(List.of(List.of("Workload", "Suite", "Against best peer")));
        cases.stream()
                .sorted(Comparator.comparingDouble(Case::lead))
                .limit(WEAKEST_CASES)
                .forEach(weak ->
                        lines.add(List.of(weak.row().label(), weak.suite().name(), Figure.text(weak.lead()) + "×")));
        return markdown(lines);
    }

    private static Map<String, Function<Row, OptionalDouble>> ratioColumns(List<Row> rows, List<Engine> engines) {
        Map<String, Function<Row, OptionalDouble>> columns = new LinkedHashMap<>();
        List<Engine> peers = engines.stream().filter(Engine::peer).toList();
        columns.put("Against " + (peers.size() == 1 ? peers.get(0).title() : "best peer"), Row::againstBestPeer);
        for (Engine engine : engines) {
            if (!engine.peer()) {
                String title = engine.equals(Engine.HAND) ? "hand-written" : engine.title();
                columns.put("Against " + title, row -> row.against(engine));
            }
        }
        columns.values()
                .removeIf(
                        ratio -> rows.stream().allMatch(row -> ratio.apply(row).isEmpty()));
        return columns;
    }

    private static OptionalDouble geometricMean(List<Row> rows, Function<Row, OptionalDouble> ratio) {
        OptionalDouble meanLog = rows.stream()
                .flatMapToDouble(row -> ratio.apply(row).stream())
                .map(Math::log)
                .average();
        return meanLog.isPresent() ? OptionalDouble.of(Math.exp(meanLog.getAsDouble())) : meanLog;
    }

    private static String times(OptionalDouble ratio) {
        return ratio.isPresent() ? Figure.text(ratio.getAsDouble()) + "×" : "";
    }

    /** The first two columns hold words, the others numbers. */
    private static String markdown(List<List<String>> lines) {
        int[] widths = new int[lines.get(0).size()];
        for (List<String> line : lines) {
            Arrays.setAll(
                    widths, column -> Math.max(widths[column], line.get(column).length()));
        }
        StringBuilder table = new StringBuilder();
        for (int index = 0; index < lines.size(); index++) {
            for (int column = 0; column < widths.length; column++) {
                String cell = lines.get(index).get(column);
                String padding = " ".repeat(widths[column] - cell.length());
                table.append("| ")
                        .append(column < 2 ? cell + padding : padding + cell)
                        .append(' ');
            }
            table.append("|\n");
            if (index == 0) {
                for (int column = 0; column < widths.length; column++) {
                    table.append("| ").append("-".repeat(widths[column] - 1)).append(column < 2 ? "- " : ": ");
                }
                table.append("|\n");
            }
        }
        return table.toString();
    }
}
