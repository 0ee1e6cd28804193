package dev.fuseline.runtime;

import dev.fuseline.plan.PhysicalGraph;
import dev.fuseline.runtime.metrics.JobStatus;
import java.time.Duration;
import java.util.concurrent.TimeoutException;

/**
 * A job that has been started. Any thread may call any method, at any time.
 *
 * <p>{@link #stop}, {@link #drain} and {@link #cancel} return when the job has ended, or at once if a method of the
 * pipeline calls them. {@link #await} then tells how it ended.
 */
public interface JobHandle extends Stoppable {
    /** A number that no other job of this JVM has. */
    int id();

    /** Where the job stands now. */
    JobState state();

    /** The four graphs in force. The physical one has no addresses while the job waits for slots. */
    PhysicalGraph plan();

    /** A snapshot of the job's figures. Taking one does not disturb the job. */
    JobStatus status();

    /**
     * Waits for the job's end. By then its threads have stopped and its slots are free.
     *
     * @throws JobFailedException if the job failed or was refused
     * @throws java.util.concurrent.CancellationException if this thread is interrupted; the job goes on
     */
    JobResult await();

    /** As {@link #await()}, but for at most {@code timeout}. The job goes on after a timeout. */
    JobResult await(Duration timeout) throws TimeoutException;

    /**
     * Stops reading, processes what has been read, takes a checkpoint if the job has a directory for one, and leaves
     * windows open. The job can be resumed from that checkpoint.
     */
    @Override
    void stop();

    /** Ends the job as if its input had ended here: windows close, timers fire and outputs are committed. */
    @Override
    void drain();

    /** Ends the job at once, interrupting its threads. Output since the last checkpoint is not committed. */
    @Override
    void cancel();

    /**
     * Stops the job at a checkpoint and resumes it with another launch parallelism. Returns without waiting.
     *
     * @throws JobRefusedException if the job takes no checkpoints, has ended, or cannot run at that parallelism; the
     *     job is then left as it was
     */
    void rescale(int parallelism);
}
