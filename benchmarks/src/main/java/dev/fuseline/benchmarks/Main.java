package dev.fuseline.benchmarks;

import dev.fuseline.benchmarks.harness.Engine;
import dev.fuseline.benchmarks.harness.Forks;
import dev.fuseline.benchmarks.harness.Measure;
import dev.fuseline.benchmarks.harness.Suite;
import dev.fuseline.benchmarks.harness.Workload;
import dev.fuseline.benchmarks.report.Figure;
import dev.fuseline.benchmarks.report.Figures;
import dev.fuseline.benchmarks.report.Hotspots;
import dev.fuseline.benchmarks.report.Page;
import dev.fuseline.benchmarks.report.Tables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.openjdk.jmh.runner.RunnerException;

/** What {@code benchmarks/run} starts. Tables go to standard output, progress to standard error. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) throws IOException {
        Options options;
        try {
            options = new Options(arguments);
        } catch (IllegalArgumentException wrongUsage) {
            System.err.println(wrongUsage.getMessage());
            System.exit(2);
            return;
        }
        if (options.help) {
            System.out.print(Options.USAGE);
        } else if (options.list) {
            list();
        } else if (!run(options)) {
            System.exit(1);
        }
    }

    private static void list() {
        for (Suite suite : Suites.all()) {
            System.out.println(suite.name());
            for (Workload workload : suite.workloads()) {
                String engines = workload.engines().stream().map(Engine::id).collect(Collectors.joining(","));
                System.out.printf("  %-26s %,13d records on %s%n", workload.name(), workload.records(), engines);
            }
        }
    }

    /** Returns whether every workload ran and its engines agreed. One that did not yields no figures. */
    private static boolean run(Options options) throws IOException {
        if (options.forks.recordings() != null) {
            Files.createDirectories(options.forks.recordings());
        }
        Figures figures = new Figures();
        List<String> failed = new ArrayList<>();
        for (Workload workload : options.workloads) {
            String jdk = workload.javaHomeVariable();
            if (jdk != null && System.getenv(jdk) == null) {
                System.err.println(workload.name() + " is left out: " + jdk + " does not name a JDK.");
                continue;
            }
            Figures measured = new Figures();
            if (measure(workload, options, measured)) {
                figures.update(measured);
            } else {
                failed.add(workload.name());
            }
            if (options.write) {
                publish(figures);
            }
        }
        if (options.workloads.isEmpty()) {
            publish(figures);
        }
        for (Suite suite : Suites.all()) {
            Tables.of(suite, figures).forEach((part, table) -> System.out.print("\n" + part + "\n\n" + table));
        }
        if (!failed.isEmpty()) {
            System.err.println("Failed: " + String.join(", ", failed));
        }
        return failed.isEmpty();
    }

    private static void publish(Figures figures) throws IOException {
        Page.update(repository(), Suites.all(), figures);
    }

    static Path repository() {
        return Path.of(System.getProperty("fuseline.root", ".")).toAbsolutePath();
    }

    private static boolean measure(Workload workload, Options options, Figures figures) throws IOException {
        Map<String, String> fingerprints = new LinkedHashMap<>();
        for (Engine engine : workload.engines()) {
            if (!options.engines.isEmpty() && !options.engines.contains(engine.id())) {
                continue;
            }
            long start = System.nanoTime();
            Forks.Measurement measurement;
            try {
                measurement = options.forks.measure(workload, engine);
            } catch (RunnerException failure) {
                System.err.println(workload.name() + " failed on " + engine.id() + ":");
                failure.printStackTrace();
                return false;
            }
            fingerprints.put(engine.id(), measurement.fingerprint());
            StringBuilder line = new StringBuilder(workload.name() + " on " + engine.id() + ":");
            Set<Measure> shown = new LinkedHashSet<>(workload.measures());
            shown.addAll(List.of(Measure.CPU, Measure.ALLOCATION, Measure.ENGINE_START));
            for (Measure measure : shown) {
                Double median = measurement.medians().get(measure.name());
                if (median != null) {
                    figures.add(new Figure(workload.name(), measure.name(), engine.id(), median));
                    line.append(String.format(Locale.ROOT, " %s %.3f %s,", measure.name(), median, measure.unit()));
                }
            }
            System.err.printf("%s %s (%.1f s)%n", line, measurement.fingerprint(), (System.nanoTime() - start) / 1e9);
            Optional<Path> recording = options.forks.recording(workload, engine);
            if (recording.isPresent()) {
                System.err.print(Hotspots.of(recording.get()));
            }
        }
        if (Set.copyOf(fingerprints.values()).size() > 1) {
            System.err.println(workload.name() + ": the checksums differ: " + fingerprints);
            return false;
        }
        return true;
    }
}
