package dev.fuseline.benchmarks.harness;

import java.util.List;

/**
 * Workloads that share a table. The table stands in {@code docs/benchmarks.md} between the lines
 * {@code <!-- begin NAME -->} and {@code <!-- end NAME -->}.
 *
 * <p>Its ratios compare the first engine of each workload with the best peer and with each engine that is no peer.
 */
public record Suite(String name, List<Workload> workloads) {
    public static Suite of(String name, Workload... workloads) {
        return new Suite(name, List.of(workloads));
    }
}
