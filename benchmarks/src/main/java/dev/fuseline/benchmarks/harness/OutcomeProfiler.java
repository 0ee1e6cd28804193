package dev.fuseline.benchmarks.harness;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.ScalarResult;
import org.openjdk.jmh.results.TextResult;
import org.openjdk.jmh.runner.IterationType;

/** Carries the outcomes of a forked JVM's runs to JMH, as each iteration's secondary results. */
public final class OutcomeProfiler implements InternalProfiler {
    static final String FINGERPRINT = "fingerprint";

    // Written by JMH's worker thread, read between iterations by its main thread.
    private static final List<Outcome> outcomes = Collections.synchronizedList(new ArrayList<>());
    private static volatile @Nullable Outcome first;

    /** Makes the profiler; JMH calls this. */
    public OutcomeProfiler() {}

    static void add(Outcome outcome) {
        Outcome expected = first;
        if (expected == null) {
            first = outcome;
        } else if (!expected.fingerprint().equals(outcome.fingerprint())) {
            throw new IllegalStateException(
                    "One run gave " + expected.fingerprint() + " and another " + outcome.fingerprint());
        }
        outcomes.add(outcome);
    }

    @Override
    public String getDescription() {
        return "The figures and the checksum of each run";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
        outcomes.clear();
    }

    @Override
    public List<Result<?>> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        Outcome firstRun = first;
        if (firstRun == null || iteration.getType() == IterationType.WARMUP) {
            return List.of();
        }
        // A figure that only the first run has, such as the engine's start, is repeated in every iteration.
        Map<String, Double> medians = new HashMap<>(firstRun.figures());
        Map<String, List<Double>> samples = new HashMap<>();
        for (Outcome outcome : outcomes) {
            outcome.figures()
                    .forEach((name, value) -> samples.computeIfAbsent(name, unused -> new ArrayList<>())
                            .add(value));
        }
        samples.forEach((name, values) -> medians.put(name, Medians.of(values)));

        List<Result<?>> results = new ArrayList<>();
        medians.forEach((name, value) -> results.add(new ScalarResult(name, value, "", AggregationPolicy.AVG)));
        results.add(new TextResult(firstRun.fingerprint(), FINGERPRINT));
        return results;
    }
}
