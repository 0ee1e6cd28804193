package dev.fuseline.benchmarks.harness;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Measures a workload on an engine in a JVM of its own. An iteration repeats the job until its time is up, and runs
 * it at least once.
 *
 * @param scale multiplies every workload's records
 * @param parallelism replaces every workload's own, unless 0
 * @param recordings where to write a flight recording of each JVM, or null
 */
public record Forks(
        double scale,
        int parallelism,
        int iterations,
        List<String> extraJvmFlags,
        @Nullable Path recordings,
        boolean verbose) {
    private static final int WARM_UP_ITERATIONS = 2;
    private static final TimeValue ITERATION_TIME = TimeValue.milliseconds(800);

    /** Hazelcast asks for these to run at its best. They do nothing to the other engines, which get them too. */
    private static final List<String> HAZELCAST_FLAGS = List.of(
            "--add-modules=java.se",
            "--add-exports=java.base/jdk.internal.ref=ALL-UNNAMED",
            "--add-opens=java.base/java.lang=ALL-UNNAMED",
            "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
            "--add-opens=java.management/sun.management=ALL-UNNAMED",
            "--add-opens=jdk.management/com.sun.management.internal=ALL-UNNAMED");

    /** The median over the iterations of each figure, by the name of its measure, and what the job produced. */
    public record Measurement(Map<String, Double> medians, String fingerprint) {}

    public long records(Workload workload) {
        return Math.max(1, Math.round(workload.records() * scale));
    }

    public Measurement measure(Workload workload, Engine engine) throws RunnerException {
        RunResult run = new Runner(new OptionsBuilder()
                        .include(JobBenchmark.class.getName())
                        .param("workload", workload.name())
                        .param("engine", engine.id())
                        .param("records", Long.toString(records(workload)))
                        .param("parallelism", Integer.toString(parallelism > 0 ? parallelism : workload.parallelism()))
                        .forks(1)
                        .jvmArgs(jvmFlags(workload, engine))
                        .warmupIterations(WARM_UP_ITERATIONS)
                        .warmupTime(ITERATION_TIME)
                        .measurementIterations(iterations)
                        .measurementTime(ITERATION_TIME)
                        .syncIterations(false)
                        .addProfiler(OutcomeProfiler.class)
                        .shouldFailOnError(true)
                        .verbosity(verbose ? VerboseMode.NORMAL : VerboseMode.SILENT)
                        .build())
                .runSingle();

        Map<String, List<Double>> samples = new HashMap<>();
        String fingerprint = "";
        for (IterationResult iteration : run.getAggregatedResult().getIterationResults()) {
            for (Result<?> result : iteration.getSecondaryResults().values()) {
                if (result.getLabel().equals(OutcomeProfiler.FINGERPRINT)) {
                    fingerprint = result.extendedInfo().strip();
                } else {
                    samples.computeIfAbsent(result.getLabel(), unused -> new ArrayList<>()).add(result.getScore());
                }
            }
        }
        Map<String, Double> medians = new HashMap<>();
        samples.forEach((name, values) -> medians.put(name, Medians.of(values)));
        return new Measurement(medians, fingerprint);
    }

    private String[] jvmFlags(Workload workload, Engine engine) {
        List<String> flags = new ArrayList<>(workload.jvmFlags());
        flags.addAll(HAZELCAST_FLAGS);
        flags.addAll(extraJvmFlags);
        if (recordings != null) {
            Path file = recordings.resolve(workload.name() + "-" + engine.id() + ".jfr");
            flags.add("-XX:+UnlockDiagnosticVMOptions");
            flags.add("-XX:+DebugNonSafepoints");
            flags.add("-XX:StartFlightRecording=settings=profile,filename=" + file);
        }
        return flags.toArray(String[]::new);
    }
}
