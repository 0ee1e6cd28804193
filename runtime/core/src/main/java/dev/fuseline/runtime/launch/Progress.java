package dev.fuseline.runtime.launch;

import dev.fuseline.runtime.JobState;
import dev.fuseline.runtime.metrics.JobStatus;
import dev.fuseline.runtime.metrics.SubtaskStatus;
import java.time.Instant;

/** Words the progress line from one snapshot of a job after another. */
final class Progress {
    /** A watermark that stands still for this long keeps windows open, so the line names what holds it. */
    private static final long STALL_NANOS = 1_000_000_000L;

    private long lastRecords;
    private long lastNanos;
    private long lastWatermark = Long.MIN_VALUE;
    private long watermarkSince;

    String line(JobStatus status) {
        if (status.state() == JobState.WAITING) {
            return status.name() + ": waiting for " + Figures.count(status.slots(), "slot");
        }
        if (status.state() != JobState.RUNNING) {
            return status.name() + (status.state() == JobState.RESTARTING ? ": restarting" : ": starting");
        }
        long records = status.recordsRead();
        StringBuilder line = new StringBuilder(status.name())
                .append(": ")
                .append(Figures.count(records, "record"))
                .append(", ")
                .append(Figures.rate(Math.max(0, records - lastRecords), status.elapsedNanos() - lastNanos));
        lastRecords = records;
        lastNanos = status.elapsedNanos();
        SubtaskStatus holder = status.watermarkHolder();
        if (holder != null) {
            line.append(", ").append(watermark(holder));
        }
        if (status.lateRecords() > 0) {
            line.append(", ").append(Figures.grouped(status.lateRecords())).append(" late");
        }
        if (status.rejectedRecords() > 0) {
            line.append(", ").append(Figures.grouped(status.rejectedRecords())).append(" rejected");
        }
        if (status.checkpoints().lastId() > 0) {
            line.append(", checkpoint ").append(status.checkpoints().lastId());
        }
        return line.toString();
    }

    private String watermark(SubtaskStatus holder) {
        if (holder.watermark() != lastWatermark) {
            lastWatermark = holder.watermark();
            watermarkSince = lastNanos;
        }
        Long time = holder.completeBefore();
        if (time == null) {
            return "no watermark yet from " + holder.watermarkHolder();
        }
        boolean stalled = lastNanos - watermarkSince >= STALL_NANOS;
        return "watermark " + Instant.ofEpochMilli(time) + (stalled ? " held by " + holder.watermarkHolder() : "");
    }
}
