package dev.fuseline.benchmarks.harness;

import java.util.List;

/** The one statistic that the benchmarks report. */
public final class Medians {
    private Medians() {}

    public static double of(List<Double> values) {
        List<Double> sorted = values.stream().sorted().toList();
        return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
    }
}
