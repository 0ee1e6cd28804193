package dev.fuseline.runtime.launch;

import dev.fuseline.runtime.JobState;
import dev.fuseline.runtime.metrics.JobStatus;
import dev.fuseline.runtime.metrics.Metric;
import dev.fuseline.runtime.metrics.SubtaskStatus;
import java.util.LinkedHashMap;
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

    /** One indented line for each operator's late records, rejected rows and own counters. */
    static String counts(JobStatus status) {
        Map<String, Long> totals = new LinkedHashMap<>();
        for (SubtaskStatus subtask : status.subtasks()) {
            for (Metric metric : subtask.metrics()) {
                String label = label(metric);
                if (!label.isEmpty()) {
                    String key = metric.operator() + ": " + label;
                    totals.put(
                            key, totals.getOrDefault(key, 0L) + metric.value().longValue());
                }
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
