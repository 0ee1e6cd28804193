package dev.fuseline.benchmarks;

import dev.fuseline.benchmarks.harness.Forks;
import dev.fuseline.benchmarks.harness.Workload;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** The command line of {@code benchmarks/run}. */
final class Options {
    static final String USAGE = """
            Usage: benchmarks/run [--no-build] [SUITE | WORKLOAD | all]... [OPTION]...
            Runs the core suite if none is named. Prints medians and ratios, and fails if checksums differ.

              --no-build          use the classes of the last build; it must come first
              --list              name the suites, their workloads and their engines
              --engines A,B       only these engines, such as fuseline,hand
              --scale X           multiply the number of records
              --parallelism N     instead of each workload's own
              --effort N          N times the warm-up and measured iterations, for steadier figures
              --jvm-flag FLAG     a further flag for every measured JVM; may be repeated
              --profile           print where each JVM spends its time, and keep its flight recording
              --verbose           show JMH's own output
              --write             store the figures, and redraw docs/benchmarks.md and its chart
              --redraw            redraw the page from the stored figures, and run nothing
            """;

    final List<Workload> workloads = new ArrayList<>();
    final Forks forks;
    List<String> engines = List.of();
    boolean help;
    boolean list;
    boolean write;

    /** Parses the arguments, and throws {@link IllegalArgumentException} for wrong ones. */
    Options(String... arguments) {
        double scale = 1;
        int parallelism = 0;
        int effort = 1;
        List<String> jvmFlags = new ArrayList<>();
        Path recordings = null;
        boolean verbose = false;
        boolean redraw = false;
        for (Iterator<String> rest = List.of(arguments).iterator(); rest.hasNext(); ) {
            String argument = rest.next();
            switch (argument) {
                case "--help" -> help = true;
                case "--list" -> list = true;
                case "--write" -> write = true;
                case "--redraw" -> redraw = true;
                case "--verbose" -> verbose = true;
                case "--engines" -> engines = List.of(value(argument, rest).split(","));
                case "--scale" -> scale = positive(argument, rest);
                case "--parallelism" -> parallelism = (int) Math.ceil(positive(argument, rest));
                case "--effort" -> effort = (int) Math.ceil(positive(argument, rest));
                case "--jvm-flag" -> jvmFlags.add(value(argument, rest));
                case "--profile" -> recordings = Main.repository().resolve("benchmarks/target/profiles");
                default -> {
                    if (argument.startsWith("-")) {
                        throw new IllegalArgumentException("Unknown option " + argument + ". --help lists them.");
                    }
                    workloads.addAll(Suites.named(argument));
                }
            }
        }
        boolean changed = scale != 1 || parallelism != 0 || !jvmFlags.isEmpty() || recordings != null;
        if (write && (changed || !engines.isEmpty())) {
            throw new IllegalArgumentException("--write needs every engine, and each workload's own settings.");
        }
        if (redraw) {
            workloads.clear();
            write = true;
        } else if (workloads.isEmpty()) {
            workloads.addAll(Suites.named("core"));
        }
        for (String engine : engines) {
            if (workloads.stream().flatMap(w -> w.engines().stream()).noneMatch(e -> e.id().equals(engine))) {
                throw new IllegalArgumentException("None of these workloads runs on " + engine + ". See --list.");
            }
        }
        forks = new Forks(scale, parallelism, effort, jvmFlags, recordings, verbose);
    }

    private static String value(String option, Iterator<String> rest) {
        if (!rest.hasNext()) {
            throw new IllegalArgumentException(option + " needs a value.");
        }
        return rest.next();
    }

    private static double positive(String option, Iterator<String> rest) {
        String text = value(option, rest);
        if (!text.matches("\\d*\\.?\\d+") || Double.parseDouble(text) == 0) {
            throw new IllegalArgumentException(option + " needs a positive number, not " + text + ".");
        }
        return Double.parseDouble(text);
    }
}
