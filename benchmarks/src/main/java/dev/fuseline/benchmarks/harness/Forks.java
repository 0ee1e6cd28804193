package dev.fuseline.benchmarks.harness;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
 * @param effort multiplies every workload's warm-up and measured iterations
 * @param recordings where to write a flight recording of each JVM, or null
 */
public record Forks(
        double scale,
        int parallelism,
        int effort,
        List<String> extraJvmFlags,
        @Nullable Path recordings,
        boolean verbose) {
    private static final TimeValue WARM_UP_TIME = TimeValue.milliseconds(700);

    /** A peer starts its engine in the first iteration, and has far more code for the JIT to compile. */
    private static final TimeValue PEER_WARM_UP_TIME = TimeValue.milliseconds(2800);

    private static final TimeValue MEASUREMENT_TIME = TimeValue.milliseconds(400);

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
                        .jvm(java(workload).toString())
                        .jvmArgs(jvmFlags(workload, engine))
                        .warmupIterations(workload.warmUps() * effort)
                        .warmupTime(engine.peer() ? PEER_WARM_UP_TIME : WARM_UP_TIME)
                        .measurementIterations(workload.iterations() * effort)
                        .measurementTime(MEASUREMENT_TIME)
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
                    samples.computeIfAbsent(result.getLabel(), unused -> new ArrayList<>())
                            .add(result.getScore());
                }
            }
        }
        Map<String, Double> medians = new HashMap<>();
        samples.forEach((name, values) -> medians.put(name, Medians.of(values)));
        return new Measurement(medians, fingerprint);
    }

    /** Returns the file of this JVM's flight recording, if recordings are made. */
    public Optional<Path> recording(Workload workload, Engine engine) {
        return Optional.ofNullable(recordings)
                .map(folder -> folder.resolve(workload.name() + "-" + engine.id() + ".jfr"));
    }

    private static Path java(Workload workload) {
        String variable = workload.javaHomeVariable();
        return Path.of(variable == null ? System.getProperty("java.home") : System.getenv(variable), "bin", "java");
    }

    private String[] jvmFlags(Workload workload, Engine engine) {
        List<String> flags = new ArrayList<>(workload.jvmFlags());
        flags.addAll(HAZELCAST_FLAGS);
        flags.addAll(extraJvmFlags);
        recording(workload, engine).ifPresent(file -> {
            flags.add("-XX:+UnlockDiagnosticVMOptions");
            flags.add("-XX:+DebugNonSafepoints");
            flags.add("-Xlog:jfr+startup=off");
            flags.add("-XX:StartFlightRecording=settings=none,+jdk.ExecutionSample#enabled=true,"
                    + "+jdk.ExecutionSample#period=1ms,filename=" + file);
        });
        return flags.toArray(String[]::new);
    }
}
