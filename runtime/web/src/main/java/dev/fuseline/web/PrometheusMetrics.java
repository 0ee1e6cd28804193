package dev.fuseline.web;

import dev.fuseline.runtime.JobHandle;
import dev.fuseline.runtime.JobState;
import dev.fuseline.runtime.LocalCluster;
import dev.fuseline.runtime.metrics.CheckpointStatus;
import dev.fuseline.runtime.metrics.ClusterStatus;
import dev.fuseline.runtime.metrics.JobStatus;
import dev.fuseline.runtime.metrics.Metric;
import dev.fuseline.runtime.metrics.SubtaskStatus;
import io.prometheus.metrics.expositionformats.ExpositionFormatWriter;
import io.prometheus.metrics.expositionformats.ExpositionFormats;
import io.prometheus.metrics.model.snapshots.Labels;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Answers {@code /metrics} from snapshots of the cluster, so a job pays nothing for it between scrapes. */
final class PrometheusMetrics {
    private static final double NANOS = 1e9;
    private static final double MILLIS = 1e3;

    private final LocalCluster cluster;
    private final UnaryOperator<String> mask;

    PrometheusMetrics(LocalCluster cluster, UnaryOperator<String> mask) {
        this.cluster = cluster;
        this.mask = mask;
    }

    Response scrape(@Nullable String accept) throws IOException {
        Samples samples = new Samples();
        ClusterStatus slots = cluster.status();
        samples.add(Family.SLOTS, Labels.EMPTY, slots.slots().size());
        samples.add(Family.FREE_SLOTS, Labels.EMPTY, slots.freeSlots());
        for (JobHandle job : cluster.jobs()) {
            addJob(samples, job.status());
        }
        ExpositionFormatWriter writer = ExpositionFormats.init().findWriter(accept);
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        writer.write(body, samples.toSnapshots());
        return new Response(200, writer.getContentType(), body.toByteArray());
    }

    private void addJob(Samples samples, JobStatus job) {
        // Prometheus keeps the label "job" for the scrape's own name.
        Labels labels = Labels.of("pipeline", job.name(), "job_id", Integer.toString(job.id()));
        for (JobState state : JobState.values()) {
            Labels withState = labels.add("state", state.name().toLowerCase(Locale.ROOT));
            samples.add(Family.JOB_STATE, withState, state == job.state() ? 1 : 0);
        }
        samples.add(Family.RESTARTS, labels, job.restarts());
        CheckpointStatus checkpoints = job.checkpoints();
        samples.add(Family.CHECKPOINTS, labels, checkpoints.completed());
        if (checkpoints.completed() > 0) {
            samples.add(Family.CHECKPOINT_SIZE, labels, checkpoints.lastBytes());
            samples.add(Family.CHECKPOINT_DURATION, labels, checkpoints.lastNanos() / NANOS);
            samples.add(Family.CHECKPOINT_TIME, labels, checkpoints.lastCompletedAt() / MILLIS);
        }
        for (SubtaskStatus subtask : job.subtasks()) {
            addSubtask(samples, labels.add("subtask", Integer.toString(subtask.index())), subtask);
        }
    }

    private void addSubtask(Samples samples, Labels ofSubtask, SubtaskStatus subtask) {
        Labels labels = ofSubtask.add("operator", subtask.operators().get(0));
        samples.add(Family.TASK_RECORDS_IN, labels, subtask.recordsIn());
        samples.add(Family.TASK_RECORDS_OUT, labels, subtask.recordsOut());
        samples.add(Family.BUSY, labels, subtask.busyNanos() / NANOS);
        samples.add(Family.BACKPRESSURED, labels, subtask.backpressuredNanos() / NANOS);
        samples.add(Family.IDLE, labels, subtask.idleNanos() / NANOS);
        samples.add(Family.MEMORY, labels, subtask.memoryBytes());
        samples.add(Family.STATE_SIZE, labels, subtask.checkpointBytes());
        Long watermark = subtask.completeBefore();
        if (watermark != null) {
            samples.add(Family.WATERMARK, labels, watermark / MILLIS);
        }
        for (Metric metric : subtask.metrics()) {
            Labels ofOperator = ofSubtask.add("operator", metric.operator());
            boolean own = metric.kind() == Metric.Kind.COUNTER || metric.kind() == Metric.Kind.GAUGE;
            samples.add(
                    Family.of(metric.kind()),
                    own ? ofOperator.add("name", mask.apply(metric.name())) : ofOperator,
                    metric.value());
        }
    }
}
