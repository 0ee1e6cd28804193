package dev.fuseline.runtime.task;

import dev.fuseline.Metrics;
import dev.fuseline.runtime.metrics.Metric;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The counters and gauges of one operator in one subtask. */
public final class OperatorMetrics implements Metrics {
    // The operator's thread writes plain fields, so counting costs an addition. A reader may see an old value.
    private static final class Total implements Counter {
        long value;

        @Override
        public void add(long amount) {
            value += amount;
        }
    }

    private static final class Level implements Gauge {
        double value;

        @Override
        public void set(double next) {
            value = next;
        }
    }

    private final String operator;
    private final Map<String, Total> counters = new ConcurrentHashMap<>();
    private final Map<String, Level> gauges = new ConcurrentHashMap<>();

    public OperatorMetrics(String operator) {
        this.operator = operator;
    }

    @Override
    public Counter counter(String name) {
        Total counter = counters.get(name);
        if (counter == null) {
            counter = new Total();
            counters.put(name, counter);
        }
        return counter;
    }

    @Override
    public Gauge gauge(String name) {
        Level gauge = gauges.get(name);
        if (gauge == null) {
            gauge = new Level();
            gauges.put(name, gauge);
        }
        return gauge;
    }

    /** Adds the current values to {@code out}. Any thread may call this. */
    public void report(List<Metric> out) {
        for (Map.Entry<String, Total> counter : counters.entrySet()) {
            out.add(new Metric(operator, counter.getKey(), Metric.Kind.COUNTER, counter.getValue().value));
        }
        for (Map.Entry<String, Level> gauge : gauges.entrySet()) {
            out.add(new Metric(operator, gauge.getKey(), Metric.Kind.GAUGE, gauge.getValue().value));
        }
    }
}
