package dev.fuseline.runtime.task;

import dev.fuseline.plan.JobVertex;
import dev.fuseline.runtime.checkpoint.StoredCounts;
import dev.fuseline.runtime.exchange.ChannelRoute;
import dev.fuseline.runtime.metrics.Metric;
import dev.fuseline.runtime.metrics.SubtaskStatus;
import dev.fuseline.runtime.source.SourceDriver;
import dev.fuseline.runtime.spi.EventTimeGate;
import dev.fuseline.runtime.spi.FusedTask;
import dev.fuseline.runtime.spi.RecordCounts;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers a subtask's figures, from any thread and without stopping it. They may be a batch apart from each other. */
public final class SubtaskReport implements RecordCounts {
    private final List<Metric> metrics = new ArrayList<>();

    private SubtaskReport() {}

    /** The records that each operator took and emitted, and those that were late or rejected, in a new list. */
    public static List<Metric> metricsOf(JobVertex vertex, VertexTasks tasks) {
        return ofTasks(vertex, tasks).metrics;
    }

    private static SubtaskReport ofTasks(JobVertex vertex, VertexTasks tasks) {
        SubtaskReport report = new SubtaskReport();
        for (FusedTask task : tasks.tasks()) {
            report.add(task);
        }
        SourceDriver source = tasks.source();
        if (source != null) {
            report.add(vertex.head().name(), "rejected", Metric.Kind.REJECTED, source.rejectedCount());
        }
        return report;
    }

    static SubtaskStatus of(SubtaskThread subtask, @Nullable VertexTasks tasks) {
        JobVertex vertex = subtask.vertex.jobVertex();
        SourceDriver source = tasks == null ? null : tasks.source();
        SubtaskReport report = tasks == null ? new SubtaskReport() : ofTasks(vertex, tasks);
        long in = subtask.inbox.records()
                + (tasks == null ? 0 : tasks.tasks().get(0).sourceRecords());
        subtask.context.reportMetrics(report.metrics);
        if (subtask.vertex.index() == 0 && !subtask.orders.earlierCounts.isEmpty()) {
            report.carryOn(subtask.orders.earlierCounts, vertex.operators());
        }
        long out = 0;
        for (ChannelRoute route : subtask.context.routes()) {
            out += route.records();
        }
        long idle = subtask.input.waitedNanos();
        long backpressured = subtask.room.waitedNanos();
        long startedAt = subtask.startedAt;
        long lived = startedAt == 0 ? 0 : System.nanoTime() - startedAt;
        return new SubtaskStatus(
                vertex.id(),
                vertex.operators(),
                subtask.vertex.index(),
                vertex.parallelism(),
                vertex.inputs().isEmpty(),
                subtask.vertex.state(),
                subtask.slot.taskManager(),
                subtask.slot.index(),
                in,
                out,
                Math.max(0, lived - idle - backpressured),
                backpressured,
                idle,
                source == null ? subtask.inbox.watermark() : source.watermark(),
                source == null ? subtask.inbox.watermarkHolder() : source.watermarkHolder(),
                subtask.context.memoryBytes(),
                subtask.checkpointBytes,
                List.copyOf(report.metrics));
    }

    @Override
    public void report(String operator, long in, long out) {
        add(operator, "in", Metric.Kind.RECORDS_IN, in);
        add(operator, "out", Metric.Kind.RECORDS_OUT, out);
    }

    private void carryOn(List<Metric> earlier, List<String> operators) {
        for (Metric count : earlier) {
            if (operators.contains(count.operator())) {
                metrics.add(count);
            }
        }
        List<Metric> sums = StoredCounts.sum(metrics);
        metrics.removeIf(StoredCounts::includes);
        metrics.addAll(sums);
    }

    private void add(FusedTask task) {
        task.reportCounts(this);
        for (EventTimeGate gate : task.gates()) {
            add(gate.operator(), "late", Metric.Kind.LATE, gate.lateCount());
        }
    }

    private void add(String operator, String name, Metric.Kind kind, long value) {
        metrics.add(new Metric(operator, name, kind, value));
    }
}
