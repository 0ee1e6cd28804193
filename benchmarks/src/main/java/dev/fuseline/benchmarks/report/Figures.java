package dev.fuseline.benchmarks.report;

import dev.fuseline.benchmarks.harness.Engine;
import dev.fuseline.benchmarks.harness.Measure;
import dev.fuseline.benchmarks.harness.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;

/** Measured figures. A workload's figures are always replaced together, so every ratio comes from one run. */
public final class Figures {
    private final Map<String, List<Figure>> byWorkload = new TreeMap<>();

    /** Reads a file that {@link #write} made; a missing file holds no figures. */
    public static Figures read(Path file) throws IOException {
        Figures figures = new Figures();
        if (Files.exists(file)) {
            List<String> lines = Files.readAllLines(file);
            for (String line : lines.subList(1, lines.size())) {
                String[] cells = line.split("\t", -1);
                figures.add(new Figure(cells[0], cells[1], cells[2], Double.parseDouble(cells[3])));
            }
        }
        return figures;
    }

    public void write(Path file) throws IOException {
        List<String> lines = new ArrayList<>(List.of("workload\tmeasure\tengine\tmedian"));
        for (List<Figure> figures : byWorkload.values()) {
            for (Figure figure : figures) {
                String value = String.format(Locale.ROOT, "%.4f", figure.value());
                lines.add(String.join("\t", figure.workload(), figure.measure(), figure.engine(), value));
            }
        }
        Files.write(file, lines);
    }

    public void add(Figure figure) {
        byWorkload
                .computeIfAbsent(figure.workload(), unused -> new ArrayList<>())
                .add(figure);
    }

    /** Takes the newer figures of every workload that has some. */
    public void update(Figures newer) {
        byWorkload.putAll(newer.byWorkload);
    }

    boolean isEmpty() {
        return byWorkload.isEmpty();
    }

    OptionalDouble find(Workload workload, Measure measure, Engine engine) {
        return byWorkload.getOrDefault(workload.name(), List.of()).stream()
                .filter(figure -> figure.measure().equals(measure.name())
                        && figure.engine().equals(engine.id()))
                .mapToDouble(Figure::value)
                .findFirst();
    }
}
