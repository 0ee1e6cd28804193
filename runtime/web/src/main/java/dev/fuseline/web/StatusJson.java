package dev.fuseline.web;

import static dev.fuseline.plan.Json.object;

import dev.fuseline.runtime.JobFailedException;
import dev.fuseline.runtime.JobHandle;
import dev.fuseline.runtime.metrics.CheckpointStatus;
import dev.fuseline.runtime.metrics.ClusterStatus;
import dev.fuseline.runtime.metrics.JobStatus;
import dev.fuseline.runtime.metrics.Metric;
import dev.fuseline.runtime.metrics.SubtaskStatus;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Lays the engine's snapshots out as JSON, masking all text that is made at run time. */
final class StatusJson {
    private final UnaryOperator<String> mask;

    StatusJson(UnaryOperator<String> mask) {
        this.mask = mask;
    }

    Object cluster(ClusterStatus cluster, List<JobHandle> jobs) {
        Map<String, @Nullable Object> json = object("taskManagers", cluster.taskManagers());
        json.put("slots", cluster.slots().stream().map(StatusJson::slot).toList());
        json.put("jobs", jobs.stream().map(job -> brief(job.status())).toList());
        return json;
    }

    Object job(JobStatus job) {
        Map<String, @Nullable Object> json = brief(job);
        json.put("elapsedNanos", job.elapsedNanos());
        json.put("recordsRead", job.recordsRead());
        json.put("parallelism", job.parallelism());
        json.put("rescalable", job.plan().jobGraph().streamGraph().dependsOnLaunch());
        json.put("slots", job.slots());
        json.put("restarts", job.restarts());
        json.put("checkpoints", checkpoints(job.checkpoints()));
        json.put("failure", failure(job.failure()));
        json.put("subtasks", job.subtasks().stream().map(this::subtask).toList());
        return json;
    }

    private static Map<String, @Nullable Object> brief(JobStatus job) {
        return object("id", job.id(), "name", job.name(), "state", job.state());
    }

    private static Object slot(ClusterStatus.Slot slot) {
        Map<String, @Nullable Object> json = object("taskManager", slot.taskManager(), "slot", slot.index());
        json.put("job", slot.job() == 0 ? null : slot.job());
        json.put("memoryUsed", slot.memoryUsed());
        json.put("memoryLimit", slot.memoryLimit() == Long.MAX_VALUE ? null : slot.memoryLimit());
        return json;
    }

    private static Object checkpoints(CheckpointStatus checkpoints) {
        Map<String, @Nullable Object> json = object("enabled", checkpoints.enabled());
        json.put("completed", checkpoints.completed());
        json.put("restoredId", checkpoints.restoredId());
        json.put("lastId", checkpoints.lastId());
        json.put("lastBytes", checkpoints.lastBytes());
        json.put("lastNanos", checkpoints.lastNanos());
        json.put("lastAgeMillis", checkpoints.completed() == 0 ? null : age(checkpoints.lastCompletedAt()));
        return json;
    }

    private static long age(long epochMillis) {
        return Math.max(0, System.currentTimeMillis() - epochMillis);
    }

    private @Nullable Object failure(@Nullable JobFailedException failure) {
        if (failure == null) {
            return null;
        }
        StringWriter trace = new StringWriter();
        Throwable cause = failure.getCause();
        if (cause != null && !failure.isExplained()) {
            cause.printStackTrace(new PrintWriter(trace));
        }
        Map<String, @Nullable Object> json = object("operator", failure.operator());
        json.put("message", masked(failure.getMessage()));
        json.put("trace", masked(trace.toString()));
        return json;
    }

    private Object subtask(SubtaskStatus subtask) {
        Map<String, @Nullable Object> json = object("vertex", subtask.vertex(), "index", subtask.index());
        json.put("state", subtask.state());
        json.put("source", subtask.isSource());
        json.put("recordsIn", subtask.recordsIn());
        json.put("recordsOut", subtask.recordsOut());
        json.put("busyNanos", subtask.busyNanos());
        json.put("backpressuredNanos", subtask.backpressuredNanos());
        json.put("idleNanos", subtask.idleNanos());
        json.put("watermark", subtask.completeBefore());
        json.put("watermarkHolder", masked(subtask.watermarkHolder()));
        json.put("memoryBytes", subtask.memoryBytes());
        json.put("checkpointBytes", subtask.checkpointBytes());
        json.put("metrics", subtask.metrics().stream().map(this::metric).toList());
        return json;
    }

    private Object metric(Metric metric) {
        Map<String, @Nullable Object> json = object("operator", metric.operator(), "kind", metric.kind());
        json.put("name", masked(metric.name()));
        json.put("value", metric.value());
        return json;
    }

    private @Nullable String masked(@Nullable String text) {
        return text == null ? null : mask.apply(text);
    }
}
