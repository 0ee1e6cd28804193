package dev.fuseline.benchmarks.harness;

import java.util.List;

/**
 * Workloads that share a table. The table stands in {@code docs/benchmarks.md} between the lines
 * {@code <!-- begin NAME -->} and {@code <!-- end NAME -->}.
 *
 * <p>Its ratios compare the first engine of each workload with the best peer and with each engine that is no peer.
 *
 * @param asides what the harness measures of every run and this suite shows, each in a table without ratios whose
 *     markers are named {@code NAME: MEASURE}
 */
public record Suite(String name, List<Workload> workloads, List<Measure> asides) {
    public static Suite of(String name, Workload... workloads) {
        return new Suite(name, List.of(workloads), List.of());
    }

    public Suite alsoShowing(Measure... measures) {
        return new Suite(name, workloads, List.of(measures));
    }
}
