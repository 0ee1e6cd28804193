package dev.fuseline.web;

import io.prometheus.metrics.model.snapshots.CounterSnapshot;
import io.prometheus.metrics.model.snapshots.CounterSnapshot.CounterDataPointSnapshot;
import io.prometheus.metrics.model.snapshots.GaugeSnapshot;
import io.prometheus.metrics.model.snapshots.GaugeSnapshot.GaugeDataPointSnapshot;
import io.prometheus.metrics.model.snapshots.Labels;
import io.prometheus.metrics.model.snapshots.MetricSnapshot;
import io.prometheus.metrics.model.snapshots.MetricSnapshots;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The values of one scrape, gathered by family as the Prometheus client needs them. */
final class Samples {
    private final Map<Family, Map<Labels, Double>> families = new EnumMap<>(Family.class);

    /** Values with the same labels add up, as two names do that differ only in a masked secret. */
    void add(Family family, Labels labels, Number value) {
        families.computeIfAbsent(family, unused -> new HashMap<>()).merge(labels, value.doubleValue(), Double::sum);
    }

    MetricSnapshots toSnapshots() {
        List<MetricSnapshot> snapshots = new ArrayList<>();
        families.forEach(
                (family, values) -> snapshots.add(family.isCounter ? counter(family, values) : gauge(family, values)));
        return new MetricSnapshots(snapshots);
    }

    private static MetricSnapshot counter(Family family, Map<Labels, Double> values) {
        CounterSnapshot.Builder counter =
                CounterSnapshot.builder().name(family.baseName).help(family.help);
        // The client refuses a negative counter, and one pipeline's mistake must not fail the whole scrape.
        values.forEach((labels, value) -> counter.dataPoint(CounterDataPointSnapshot.builder()
                .labels(labels)
                .value(Math.max(0, value))
                .build()));
        return counter.build();
    }

    private static MetricSnapshot gauge(Family family, Map<Labels, Double> values) {
        GaugeSnapshot.Builder gauge =
                GaugeSnapshot.builder().name(family.baseName).help(family.help);
        values.forEach((labels, value) -> gauge.dataPoint(
                GaugeDataPointSnapshot.builder().labels(labels).value(value).build()));
        return gauge.build();
    }
}
