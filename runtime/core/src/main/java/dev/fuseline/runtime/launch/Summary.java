package dev.fuseline.runtime.launch;

import dev.fuseline.runtime.FlinkResult;
import dev.fuseline.runtime.JobState;
import dev.fuseline.runtime.metrics.JobStatus;
import dev.fuseline.runtime.metrics.Metric;
import dev.fuseline.runtime.metrics.SubtaskStatus;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Words the few lines that close a run. */
final class Summary {
    /** Over a shorter run, a rate measures the JVM's warm-up. */
    private static final long NANOS_FOR_A_RATE = 1_000_000_000L;

    private Summary() {}

    static String of(JobStatus status) {
        StringBuilder text = new StringBuilder(status.name())
                .append(ending(status.state()))
                .append(Figures.time(status.elapsedNanos()))
                .append(": ")
                .append(Figures.count(status.recordsRead(), "record"))
                .append(" read");
        if (status.restarts() > 0) {
            text.append(" since the last of ").append(Figures.count(status.restarts(), "restart"));
        } else if (status.elapsedNanos() >= NANOS_FOR_A_RATE && status.state() == JobState.FINISHED) {
            text.append(", ").append(Figures.rate(status.recordsRead(), status.elapsedNanos()));
        }
        text.append('.');
        if (status.state() == JobState.STOPPED) {
            text.append(
                    status.checkpoints().enabled()
                            ? " The same command resumes from checkpoint "
                                    + status.checkpoints().lastId() + "."
                            : " Without --checkpoint-dir, its state and open windows are not kept.");
        }
        return text.append(counts(status)).toString();
    }

    static String of(String name, FlinkResult result) {
        String read = result.state() == JobState.CANCELLED
                ? ""
                : ": " + Figures.count(result.recordsRead(), "record") + " read";
        return name + ending(result.state()) + Figures.time(result.elapsed().toNanos()) + " on Flink" + read + "."
                + counts(result.totals());
    }

    /** One indented line for each operator's late records, rejected rows and own counters. */
    static String counts(JobStatus status) {
        List<Metric> metrics = new ArrayList<>();
        for (SubtaskStatus subtask : status.subtasks()) {
            metrics.addAll(subtask.metrics());
        }
        return counts(metrics);
    }

    private static String counts(List<Metric> metrics) {
        Map<String, Long> totals = new LinkedHashMap<>();
        for (Metric metric : metrics) {
            String label = label(metric);
            if (!label.isEmpty()) {
                String key = metric.operator() + ": " + label;
                totals.put(key, totals.getOrDefault(key, 0L) + metric.value().longValue());
            }
        }
        StringBuilder lines = new StringBuilder();
        for (Map.Entry<String, Long> total : totals.entrySet()) {
            lines.append("\n  ").append(total.getKey()).append(" = ").append(Figures.grouped(total.getValue()));
        }
        return lines.toString();
    }

    private static String label(Metric metric) {
        if (metric.kind() == Metric.Kind.COUNTER) {
            return metric.name();
        }
        if (metric.value().longValue() == 0) {
            return "";
        }
        if (metric.kind() == Metric.Kind.LATE) {
            return "late records";
        }
        return metric.kind() == Metric.Kind.REJECTED ? "rejected rows" : "";
    }

    private static String ending(JobState state) {
        if (state == JobState.FINISHED) {
            return " finished in ";
        }
        return state == JobState.STOPPED ? " stopped after " : " was cancelled after ";
    }
}
