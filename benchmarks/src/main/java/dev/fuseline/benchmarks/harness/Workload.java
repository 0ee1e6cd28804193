package dev.fuseline.benchmarks.harness;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One job, written once for each engine. Every engine must give the same checksum.
 *
 * <pre>{@code
 * Workload.of("chain", 50_000_000)
 *         .on(Engine.FUSELINE, FuselineJob.of(FuselineJobs::chain))
 *         .on(Engine.FLINK, FlinkJobs::chain)
 * }</pre>
 */
public final class Workload {
    private final String name;
    private final long records;
    private final Map<Engine, Contender> contenders = new LinkedHashMap<>();
    private List<Measure> measures = List.of(Measure.THROUGHPUT);
    private List<String> jvmFlags = List.of("-Xms4g", "-Xmx4g", "-XX:+UseParallelGC");
    private int parallelism = 2;
    private int warmUps = 2;
    private int iterations = 3;
    private @Nullable String javaHomeVariable;

    private Workload(String name, long records) {
        this.name = name;
        this.records = records;
    }

    /** Starts a workload whose name is unique among all suites, and which reads that many records in a run. */
    public static Workload of(String name, long records) {
        return new Workload(name, records);
    }

    /** Adds an engine. The first is the one that the ratios are about. */
    public Workload on(Engine engine, Contender contender) {
        contenders.put(engine, contender);
        return this;
    }

    /** Reports these figures instead of throughput. */
    public Workload measuring(Measure... reported) {
        measures = List.of(reported);
        return this;
    }

    /** Starts every engine's JVM with these flags instead of a 4 GB heap and the parallel collector. */
    public Workload withJvmFlags(String... flags) {
        jvmFlags = List.of(flags);
        return this;
    }

    /** Runs at this parallelism instead of 2. */
    public Workload atParallelism(int subtasks) {
        parallelism = subtasks;
        return this;
    }

    /** Takes this many warm-up and measured iterations instead of 2 and 3. An iteration holds at least one run. */
    public Workload runs(int warmUpIterations, int measuredIterations) {
        warmUps = warmUpIterations;
        iterations = measuredIterations;
        return this;
    }

    /** Runs on the JDK that this environment variable names, and not at all without it. */
    public Workload onJdkAt(String variable) {
        javaHomeVariable = variable;
        return this;
    }

    public @Nullable String javaHomeVariable() {
        return javaHomeVariable;
    }

    int warmUps() {
        return warmUps;
    }

    int iterations() {
        return iterations;
    }

    public String name() {
        return name;
    }

    public long records() {
        return records;
    }

    public int parallelism() {
        return parallelism;
    }

    public List<Measure> measures() {
        return measures;
    }

    public List<String> jvmFlags() {
        return jvmFlags;
    }

    public List<Engine> engines() {
        return List.copyOf(contenders.keySet());
    }

    public Contender contender(String engineId) {
        for (Map.Entry<Engine, Contender> entry : contenders.entrySet()) {
            if (entry.getKey().id().equals(engineId)) {
                return entry.getValue();
            }
        }
        throw new IllegalArgumentException(name + " is not written for " + engineId);
    }
}
