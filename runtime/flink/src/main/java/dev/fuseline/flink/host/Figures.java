package dev.fuseline.flink.host;

import dev.fuseline.flink.exchange.ParcelRoute;
import dev.fuseline.plan.JobVertex;
import dev.fuseline.runtime.metrics.Metric;
import dev.fuseline.runtime.task.SubtaskReport;
import dev.fuseline.runtime.task.VertexTasks;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.flink.api.common.accumulators.LongCounter;
import org.apache.flink.metrics.Counter;
import org.apache.flink.metrics.MetricGroup;
import org.apache.flink.metrics.groups.OperatorIOMetricGroup;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;

/**
 * Shows a subtask's figures in Flink's metrics, where records then count instead of parcels, and in the job's
 * accumulators, from which the launch makes its summary.
 */
public final class Figures {
    /** The accumulator of the records that the sources have read. */
    public static final String READ = "records read";

    /** The accumulator that exists once the job's outputs are complete. */
    public static final String CLOSED = "outputs completed";

    private static final String SEPARATOR = " / ";

    private final AbstractStreamOperator<?> head;
    private final Map<String, Shelf> shelves;
    // Written by the task's thread, and read by Flink's reporters.
    private final Map<String, Number> shown = new ConcurrentHashMap<>();

    Figures(AbstractStreamOperator<?> head, Map<String, Shelf> shelves) {
        this.head = head;
        this.shelves = shelves;
    }

    /** The operators' totals among a job's accumulators. */
    public static List<Metric> totals(Map<String, Object> accumulators) {
        List<Metric> totals = new ArrayList<>();
        new TreeMap<>(accumulators).forEach((key, value) -> {
            String[] parts = key.split(SEPARATOR, 3);
            if (parts.length == 3) {
                totals.add(new Metric(parts[0], parts[2], Metric.Kind.valueOf(parts[1]), (Long) value));
            }
        });
        return totals;
    }

    void publish(JobVertex vertex, VertexTasks tasks, HostContext context) {
        List<Metric> metrics = SubtaskReport.metricsOf(vertex, tasks);
        context.reportMetrics(metrics);
        metrics.forEach(this::publish);
        accumulate(READ, tasks.tasks().get(0).sourceRecords());
        long sent = context.routes().stream().mapToLong(ParcelRoute::records).sum();
        set(
                head.getContainingTask()
                        .getEnvironment()
                        .getMetricGroup()
                        .getIOMetricGroup()
                        .getNumRecordsOutCounter(),
                sent);
    }

    void markClosed() {
        accumulate(CLOSED, 1);
    }

    private void publish(Metric metric) {
        Shelf shelf = shelves.get(metric.operator());
        AbstractStreamOperator<?> operator = shelf == null ? head : shelf.operator();
        OperatorIOMetricGroup io = operator.getMetricGroup().getIOMetricGroup();
        String key = metric.operator() + SEPARATOR + metric.kind() + SEPARATOR + metric.name();
        if (metric.kind() == Metric.Kind.RECORDS_IN) {
            set(io.getNumRecordsInCounter(), metric.value().longValue());
        } else if (metric.kind() == Metric.Kind.RECORDS_OUT) {
            set(io.getNumRecordsOutCounter(), metric.value().longValue());
        } else {
            if (shown.put(key, metric.value()) == null) {
                boolean own = metric.kind() == Metric.Kind.COUNTER || metric.kind() == Metric.Kind.GAUGE;
                MetricGroup group = own
                        ? operator.getMetricGroup()
                        : operator.getMetricGroup().addGroup("fuseline");
                group.gauge(metric.name(), () -> shown.get(key));
            }
            if (metric.kind() != Metric.Kind.GAUGE) {
                accumulate(key, metric.value().longValue());
            }
        }
    }

    private void accumulate(String key, long total) {
        LongCounter counter = head.getRuntimeContext().getLongCounter(key);
        counter.add(total - counter.getLocalValuePrimitive());
    }

    // Flink has counted each parcel as one record meanwhile.
    private static void set(Counter counter, long value) {
        counter.inc(value - counter.getCount());
    }
}
