package dev.fuseline.runtime.job;

import dev.fuseline.plan.JobGraph;
import dev.fuseline.runtime.JobFailedException;
import dev.fuseline.runtime.JobRefusedException;
import dev.fuseline.runtime.checkpoint.Checkpoint;
import dev.fuseline.runtime.checkpoint.CheckpointDirectory;
import dev.fuseline.runtime.checkpoint.StateCopy;
import dev.fuseline.runtime.checkpoint.StoredCounts;
import dev.fuseline.runtime.metrics.CheckpointStatus;
import dev.fuseline.runtime.metrics.Metric;
import dev.fuseline.runtime.spi.JobDefinition;
import dev.fuseline.runtime.task.Connectors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * A job's checkpoints across its attempts: their directory, their numbers, and the identity they carry. Without a
 * directory it only numbers barriers. The job's thread uses it; any thread may read its status.
 */
final class Checkpoints {
    private final String job;
    private final Settings settings;
    private @Nullable CheckpointDirectory directory;
    private @Nullable Checkpoint toResume;
    private String jobId;
    private long nextId = 1;
    private long firstOwnId = Long.MAX_VALUE;
    private volatile CheckpointStatus status;

    Checkpoints(String job, Settings settings) {
        this.job = job;
        this.settings = settings;
        this.jobId = Long.toString(System.currentTimeMillis(), Character.MAX_RADIX) + "-"
                + Long.toString(ThreadLocalRandom.current().nextLong() >>> 24, Character.MAX_RADIX);
        this.status = new CheckpointStatus(areStored(), 0, 0, 0, 0, 0, 0);
    }

    boolean areStored() {
        return settings.checkpointDirectory != null;
    }

    /**
     * Locks the directory if this is the first attempt, and reads the checkpoint to resume from.
     *
     * @return false if that is the last checkpoint of a job that has finished
     */
    boolean load() {
        Path path = settings.checkpointDirectory;
        if (path == null) {
            return true;
        }
        try {
            if (directory == null) {
                directory = CheckpointDirectory.open(path, settings.probe);
            }
            CheckpointDirectory.Newest newest = directory.newest(settings.allowOlderCheckpoint, settings::notice);
            nextId = Math.max(nextId, directory.nextId());
            if (newest == null) {
                jobId = directory.firstJobId(jobId);
                return true;
            }
            Checkpoint checkpoint = newest.checkpoint();
            if (checkpoint.occasion() == Checkpoint.Occasion.END
                    && !checkpoint.job().equals(job)) {
                throw new JobRefusedException("The checkpoint directory " + path + " holds the end of a job of "
                        + checkpoint.job() + ". Give " + job + " a directory of its own.");
            }
            // The launch that published it may have died before its name was durable.
            directory.syncDirectory();
            jobId = checkpoint.jobId();
            toResume = newest.finished() ? null : checkpoint;
            status = new CheckpointStatus(
                    true,
                    status.completed(),
                    checkpoint.id(),
                    checkpoint.id(),
                    checkpoint.bytes(),
                    status.lastNanos(),
                    checkpoint.takenAt());
            return !newest.finished();
        } catch (IOException e) {
            throw new JobRefusedException(
                    "The checkpoint directory " + path + " cannot be used: " + CheckpointDirectory.reason(e), e);
        }
    }

    /** Refuses a directory whose files a source would take for records, before any is made. */
    void refuseIfRead(JobDefinition definition, JobGraph graph) {
        Path path = settings.checkpointDirectory;
        if (path != null
                && new Connectors(definition, graph, jobId, true).test(CheckpointDirectory.fileOf(path, nextId))) {
            throw new JobRefusedException("The checkpoint directory " + path + " lies in the job's input, so the job"
                    + " would read its own checkpoints. Name a directory outside it.");
        }
    }

    /** Hands over what {@link #load} read, so that it can be collected once it is restored. */
    @Nullable
    Checkpoint takeToResume() {
        Checkpoint checkpoint = toResume;
        toResume = null;
        return checkpoint;
    }

    String jobId() {
        return jobId;
    }

    long takeNextId() {
        firstOwnId = Math.min(firstOwnId, nextId);
        return nextId++;
    }

    /** Checkpoints with lower numbers come from earlier launches. */
    long firstOwnId() {
        return firstOwnId;
    }

    String describe(long id) {
        return "checkpoint " + id + " in " + settings.checkpointDirectory;
    }

    /** Stores a checkpoint whose barrier was sent at {@code startedAt}, by {@link System#nanoTime}. */
    void publish(long id, Checkpoint.Occasion occasion, long startedAt, List<Metric> counts, List<StateCopy> states) {
        long takenAt = System.currentTimeMillis() - (System.nanoTime() - startedAt) / 1_000_000;
        Checkpoint checkpoint = new Checkpoint(id, job, jobId, takenAt, occasion, StoredCounts.sum(counts), states);
        try {
            Objects.requireNonNull(directory).publish(checkpoint);
        } catch (IOException e) {
            throw cannotWrite(id, e);
        }
        status = new CheckpointStatus(
                true,
                status.completed() + 1,
                status.restoredId(),
                id,
                checkpoint.bytes(),
                System.nanoTime() - startedAt,
                System.currentTimeMillis());
    }

    void markFinished(long id) {
        try {
            if (directory != null) {
                directory.markFinished(id);
            }
        } catch (IOException e) {
            throw cannotWrite(id, e);
        }
    }

    CheckpointStatus status() {
        return status;
    }

    /** Lifts the lock. */
    void close() {
        toResume = null;
        try {
            if (directory != null) {
                directory.close();
            }
        } catch (IOException e) {
            settings.notice("The lock on " + settings.checkpointDirectory + " stays until this process ends: "
                    + CheckpointDirectory.reason(e));
        }
    }

    private JobFailedException cannotWrite(long id, IOException e) {
        return new JobFailedException("Cannot write " + describe(id) + ": " + CheckpointDirectory.reason(e), e);
    }
}
