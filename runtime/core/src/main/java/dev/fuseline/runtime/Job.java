package dev.fuseline.runtime;

import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;

/**
 * A pipeline and the settings of its launch. A job is immutable: each setter returns a new job, and a job can be run
 * any number of times.
 *
 * <pre>{@code
 * JobResult result = WordCountJob.of(() -> new WordCount(path)).parallelism(4).run();
 * }</pre>
 *
 * <p>Generated code supplies the only implementation.
 */
public interface Job {
    /** The simple name of the pipeline's class. */
    String name();

    /** Sets the parallelism of the operators for which the pipeline sets none. The default is the number of cores. */
    Job parallelism(int parallelism);

    /** With {@code false}, every subtask takes a slot of its own. */
    Job slotSharing(boolean shared);

    /**
     * Takes checkpoints in {@code directory}, and resumes from the newest one there. One job at a time may use a
     * directory.
     */
    Job checkpointDirectory(Path directory);

    /** Sets the time from the start of one checkpoint to the start of the next. The default is ten seconds. */
    Job checkpointInterval(Duration interval);

    /**
     * Sets how many failures in a row restart the job from its last checkpoint before the job gives up. The default is
     * three. A job without a checkpoint directory never restarts.
     */
    Job restarts(int limit);

    /**
     * Allows a restore to discard stored state, which it otherwise refuses to do.
     *
     * @param names each an operator ({@code "counts"}) or one state of an operator ({@code "burst.recent"})
     */
    Job dropState(String... names);

    /**
     * Allows a restore from the checkpoint before a damaged one. Output that was committed since then may be written
     * again, so the default is to refuse.
     */
    Job allowOlderCheckpoint(boolean allowed);

    /**
     * Sets the most records that travel together between two subtasks. By default the engine chooses, up to 4,096.
     * With 1, every channel also holds a single batch, which is slow and useful in tests.
     */
    Job batchSize(int records);

    /**
     * Sends the job's notices to {@code listener} instead of standard error: that it waits for slots, resumes or
     * restarts, and what its sinks guarantee. The listener is called on the job's own threads.
     */
    Job notices(Consumer<String> listener);

    /**
     * Starts the job on a cluster sized to it, and returns at once.
     *
     * @throws JobRefusedException if the settings do not fit the pipeline
     */
    JobHandle start();

    /**
     * Runs the job on a cluster sized to it, and waits for its end. An interrupt cancels the job.
     *
     * @throws JobFailedException if the job fails or is refused
     */
    JobResult run();
}
