package dev.fuseline.io;

import dev.fuseline.runtime.binding.RecordType;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a {@code @Sink} puts its records. Each subtask has a {@link Writer}; the simplest is a lambda, and gives at
 * least once. For exactly once a writer keeps records out of sight until {@link Writer#commit}.
 *
 * <p>An output is only a description: it holds no resource, and may be used by several threads and jobs. In order, a
 * launch calls {@link #check}; {@link #open} in each subtask; and at the end {@link #finish} or {@link #discard}.
 *
 * @param <T> the type of the records
 */
@FunctionalInterface
public interface Output<T> {
    /** Opens the writer of one subtask, on that subtask's thread. */
    Writer<T> open(Context<T> context) throws Exception;

    /** Called once at every launch, before any record flows: the place to refuse a target that cannot work. */
    default void check(Context<T> context) throws Exception {}

    /**
     * Called once, after every writer has ended and made its last commit. It is called again if the job crashes before
     * it is known to have finished, so it must be idempotent.
     *
     * @param states the last {@link Writer#state} of each writer that has one, in the order of the subtasks
     */
    default void finish(Context<T> context, List<byte[]> states) throws Exception {}

    /** Called once if the job ends early and has no checkpoints to resume from: removes what was never committed. */
    default void discard(Context<T> context) throws Exception {}

    /** What the target holds after a crash and a restart from a checkpoint. The launch reports it. */
    default Guarantee guarantee() {
        return Guarantee.AT_LEAST_ONCE;
    }

    /** How often writers prepare and commit in a job without checkpoints; null for only at the end. */
    default @Nullable Duration commitInterval() {
        return null;
    }

    /** A few words for messages, such as {@code "table views"}. They must hold no secret. */
    default String describe() {
        return getClass().getName();
    }

    /** How often a record reaches the target when the job crashes and resumes. */
    enum Guarantee {
        /** Records written since the last checkpoint are written again. */
        AT_LEAST_ONCE,
        /** Every record is committed once. */
        EXACTLY_ONCE
    }

    /**
     * Writes the records of one subtask. The task's thread makes all the calls, and any of them may block, which slows
     * the job. After a restart the first calls are {@link #restore} and {@link #commit}, for what the checkpoint holds
     * of each earlier writer whose index, modulo the new parallelism, is this one's; then comes {@link #start}.
     */
    @FunctionalInterface
    interface Writer<T> {
        /** Takes a record, which nothing changes afterwards. */
        void write(T record) throws Exception;

        /** Takes over the {@link #state} of an earlier writer. */
        default void restore(byte[] state) throws Exception {}

        /** Recovery, if there was any, is done, and records follow. What is still uncommitted never will be. */
        default void start() throws Exception {}

        /**
         * Sends on what is buffered. Called whenever the task runs out of input, about ten times a second while it
         * does not, and before {@link #prepare}.
         */
        default void flush() throws Exception {}

        /**
         * The first phase, at a checkpoint and at the end of the input: makes every record so far safe from a crash,
         * either in the target or in the bytes returned.
         *
         * @param last true if no record will follow
         * @return what {@link #commit} needs to publish the records since the last call, or null if there is nothing
         */
        default byte @Nullable [] prepare(boolean last) throws Exception {
            return null;
        }

        /** What the writer must know after a restart, or null. Asked for after each {@link #prepare}. */
        default byte @Nullable [] state() throws Exception {
            return null;
        }

        /**
         * The second phase, once the checkpoint is complete, in the order of preparing. After a crash another writer
         * gets the same bytes again: a commit that is not idempotent duplicates records.
         */
        default void commit(byte[] prepared) throws Exception {}

        /** Frees the writer's resources, after a failure too. What was prepared must survive it. */
        default void close() throws Exception {}
    }

    /** What an output knows of the sink that uses it. */
    interface Context<T> {
        /** The name of the pipeline. */
        String job();

        /** Letters, digits and dashes that differ for every fresh start, and stay the same when a job resumes. */
        String jobId();

        /** The name of the sink. */
        String operator();

        /** The fields of {@code T}, as generated code. */
        RecordType<T> type();

        /** The index of the subtask; 0 outside {@link Output#open}. */
        int subtask();

        /** The number of the sink's subtasks. */
        int parallelism();

        /** True if the job takes checkpoints. If not, nothing resumes it, and a writer need hold nothing back. */
        boolean checkpointing();

        /** Whether one of the job's inputs {@linkplain Input#reads reads} {@code file}. Known in {@link Output#check}. */
        boolean isJobInput(Path file);

        /**
         * Asks, from the writer's thread, for a checkpoint ahead of time, because the writer holds much. While an
         * earlier one is under way the writer gets no more records. Flink does not oblige.
         */
        void requestCheckpoint();
    }
}
