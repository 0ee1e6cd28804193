package dev.fuseline.runtime.task;

import dev.fuseline.runtime.checkpoint.ProtocolProbe;
import dev.fuseline.runtime.checkpoint.Restore;
import dev.fuseline.runtime.exchange.Barrier;
import dev.fuseline.runtime.exchange.Signal;
import dev.fuseline.runtime.metrics.Metric;
import dev.fuseline.runtime.spi.JobDefinition;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** What a job's thread asks of the subtasks of one attempt, and what they answer. */
public final class Orders {
    /*
     * Orders are volatile fields that only the job's thread writes, after which it raises the subtasks' signals. Each
     * subtask reads them between batches, so an empty mailbox costs a few loads. An order stands until it is replaced:
     * a subtask remembers which it has carried out. Answers go the other way, and raise the job's signal.
     *
     * The job's thread waits for one round of answers at a time, so one counter serves building, opening and every
     * checkpoint. Its decrement publishes whatever the subtask has left in its own fields for the job's thread.
     */

    /** How far the subtasks may go. All are built before any opens, and all are open before any source reads. */
    public enum Phase {
        BUILD,
        OPEN,
        RUN
    }

    final JobDefinition definition;
    final boolean storesCheckpoints;
    final ProtocolProbe probe;
    private final Signal job;

    public volatile Phase phase = Phase.BUILD;
    /** Set before {@link Phase#OPEN}. */
    public volatile @Nullable Connectors connectors;
    /** Set before {@link Phase#OPEN} if there is state to restore, and cleared afterwards. */
    public volatile @Nullable Restore restore;
    /** What earlier attempts had counted at the checkpoint that this one resumes from. */
    public volatile List<Metric> earlierCounts = List.of();
    /** The newest barrier that the sources are to send. */
    public volatile @Nullable Barrier barrier;
    /** The newest checkpoint that is complete, and so may be committed. */
    public volatile long completed;
    /** Whether the sources are to end their input. */
    public volatile boolean drain;
    /** Whether every subtask is to close at once. */
    public volatile boolean cancel;

    private final AtomicInteger unanswered;
    private final AtomicInteger unfinished;
    private volatile boolean checkpointRequested;
    private volatile @Nullable SubtaskThread firstFailed;

    /** Starts with the order to build. {@code job} is the signal of the job's thread. */
    public Orders(JobDefinition definition, int subtasks, boolean storesCheckpoints, ProtocolProbe probe, Signal job) {
        this.definition = definition;
        this.storesCheckpoints = storesCheckpoints;
        this.probe = probe;
        this.job = job;
        this.unanswered = new AtomicInteger(subtasks);
        this.unfinished = new AtomicInteger(subtasks);
    }

    /** Starts a round. Call this before giving the order that is to be answered. */
    public void expectAnswers(int subtasks) {
        unanswered.set(subtasks);
    }

    public boolean allAnswered() {
        return unanswered.get() == 0;
    }

    /** Whether every subtask has come to the end of its input. */
    public boolean allFinished() {
        return unfinished.get() == 0;
    }

    /** Whether a sink has asked for a checkpoint since the last call. */
    public boolean takeCheckpointRequest() {
        boolean requested = checkpointRequested;
        if (requested) {
            checkpointRequested = false;
        }
        return requested;
    }

    /** The subtask that failed first. Later failures are mostly its echoes. */
    public @Nullable SubtaskThread firstFailed() {
        return firstFailed;
    }

    void answer() {
        if (unanswered.decrementAndGet() == 0) {
            job.raise();
        }
    }

    void finished() {
        if (unfinished.decrementAndGet() == 0) {
            job.raise();
        }
    }

    void requestCheckpoint() {
        checkpointRequested = true;
        job.raise();
    }

    synchronized void failed(SubtaskThread subtask) {
        if (firstFailed == null) {
            firstFailed = subtask;
        }
        job.raise();
    }
}
