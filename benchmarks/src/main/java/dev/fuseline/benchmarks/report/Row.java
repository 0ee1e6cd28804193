package dev.fuseline.benchmarks.report;

import dev.fuseline.benchmarks.harness.Engine;
import dev.fuseline.benchmarks.harness.Measure;
import dev.fuseline.benchmarks.harness.Suite;
import dev.fuseline.benchmarks.harness.Workload;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Function;

/** One measure of one workload, on the engines that were measured. */
record Row(Workload workload, Measure measure, Map<Engine, Double> values) {
    static List<Row> of(Suite suite, Figures figures) {
        return of(suite, Workload::measures, figures);
    }

    /** Returns the measured rows of each workload's chosen measures. */
    static List<Row> of(Suite suite, Function<Workload, List<Measure>> measures, Figures figures) {
        List<Row> rows = new ArrayList<>();
        for (Workload workload : suite.workloads()) {
            for (Measure measure : measures.apply(workload)) {
                Map<Engine, Double> values = new LinkedHashMap<>();
                for (Engine engine : workload.engines()) {
                    figures.find(workload, measure, engine).ifPresent(value -> values.put(engine, value));
                }
                if (!values.isEmpty()) {
                    rows.add(new Row(workload, measure, values));
                }
            }
        }
        return rows;
    }

    String label() {
        return workload.measures().size() == 1 || !workload.measures().contains(measure)
                ? workload.name()
                : workload.name() + ": " + measure.name();
    }

    Engine subject() {
        return workload.engines().get(0);
    }

    /** Returns how many times better the subject is than that engine, if both were measured. */
    OptionalDouble against(Engine other) {
        Double own = values.get(subject());
        Double theirs = values.get(other);
        if (own == null || theirs == null || other.equals(subject()) || own <= 0 || theirs <= 0) {
            return OptionalDouble.empty();
        }
        return OptionalDouble.of(measure.advantage(own, theirs));
    }

    OptionalDouble againstBestPeer() {
        return values.keySet().stream()
                .filter(Engine::peer)
                .flatMapToDouble(peer -> against(peer).stream())
                .min();
    }
}
