package dev.fuseline.io;

import dev.fuseline.runtime.binding.RecordType;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * Where a {@code @Source} or a {@code @SideTable} gets its records. An input names its {@linkplain Split splits}, the
 * engine shares them out among the subtasks, and each is read by its own {@link Reader}.
 *
 * <p>An input is only a description: it holds no resource, and may be used by several threads and jobs. The one that
 * lists the splits is not always the one that opens them, nor in the same JVM.
 *
 * @param <T> the type of the records
 */
public interface Input<T> {
    /**
     * Lists everything there is to read, from its start. It is called at every launch, before any record flows, so
     * this is the place to refuse a missing file or an unreachable server. Splits of a sequence that the job already
     * knows, from a checkpoint or an earlier call, are ignored.
     *
     * <p>When the context is {@linkplain Context#ordered() ordered}, each sequence must be a single split.
     */
    List<Split> splits(Context<T> context) throws Exception;

    /** Starts reading at {@code split}, which came from {@link #splits} or from a reader's {@link Reader#position}. */
    Reader<T> open(Split split, Context<T> context) throws Exception;

    /**
     * Called at launch for each split in the checkpoint, finished or not. Throws if the data behind it has changed so
     * that resuming would skip or repeat records.
     */
    default void checkResume(Split position, Context<T> context) throws Exception {}

    /**
     * Tells a subtask, on its thread, that the job will never again read what lies before these positions: a checkpoint
     * that holds them is complete. A crash may skip the call, and a job without checkpoints never makes it.
     */
    default void checkpointed(List<Split> positions, Context<T> context) throws Exception {}

    /** False if the input may never end. */
    default boolean bounded() {
        return true;
    }

    /** False if records that were read cannot be read again after a crash, as with a socket. */
    default boolean replayable() {
        return true;
    }

    /**
     * True if {@link #open} or {@link Reader#read} may wait for long; each reader then has a thread of its own.
     * Otherwise they run on the task's thread, which is faster, and a reader that waits delays checkpoints.
     */
    default boolean blocking() {
        return true;
    }

    /** False if the input only makes sense in the launching JVM, as with standard input. */
    default boolean portable() {
        return true;
    }

    /** How often each subtask calls {@link #discover}, on a thread of its own, to find new sequences; or null. */
    default @Nullable Duration discoveryInterval() {
        return null;
    }

    /** Lists the splits again while the job runs. A failure fails the job, so during an outage it should list none. */
    default List<Split> discover(Context<T> context) throws Exception {
        return splits(context);
    }

    /**
     * Where to start a split of a sequence that appeared after the job's first launch. An input that starts at the end
     * of its sequences returns the start of this one, or its first records would be skipped.
     */
    default Split foundLater(Split split) {
        return split;
    }

    /** Whether {@code file} is part of this input, so that no output of the job may replace it. */
    default boolean reads(Path file) {
        return false;
    }

    /** A few words for messages, such as {@code "topic clicks"}. They must hold no secret. */
    default String describe() {
        return getClass().getName();
    }

    /** What a reader found. Whatever it returns, the records that it added are processed. */
    enum Status {
        /** There may be more to read at once. */
        MORE,
        /** Nothing more is at hand, but the sequence has a backlog, or may have one: it is not idle. */
        FETCHING,
        /** Everything that exists has been read, and more may come. */
        CAUGHT_UP,
        /** The split is finished. */
        END
    }

    /**
     * Reads one split. One thread makes all the calls; that of a blocking reader is interrupted when the job stops. A
     * reader may be closed before its end, and the split opened again from its position.
     */
    interface Reader<T> {
        /**
         * Adds the next records to {@code out}, stopping when it {@linkplain Chunk#isFull() is full} or when the next
         * would have to be waited for. A blocking reader may wait for the first one; if it waits for more than a moment
         * without returning {@link Status#CAUGHT_UP} first, {@code idleAfter} cannot tell that it is idle.
         */
        Status read(Chunk<T> out) throws Exception;

        /** What is left of the split after all the records added so far. It is asked for after every read. */
        Split position();

        /**
         * The job is stopping: adds the records that were taken from the source and could not be read again. Called
         * only if the input is not {@linkplain Input#replayable() replayable}, and must not wait.
         */
        default void drain(Chunk<T> out) throws Exception {}

        /** Frees the reader's resources, after a failure too. */
        default void close() throws Exception {}
    }

    /** What an input knows of the source that uses it. Each subtask has one, and the launch has its own. */
    interface Context<T> {
        /** The name of the pipeline. */
        String job();

        /** The name of the source. */
        String operator();

        /** The fields of {@code T}, as generated code. */
        RecordType<T> type();

        /** The index of the subtask; 0 at launch. */
        int subtask();

        /** The number of the source's subtasks. */
        int parallelism();

        /** True if lateness is judged, so that each sequence must be read in order by one reader. */
        boolean ordered();

        /** True if the pipeline reads the source's {@code rejected} output; otherwise a rejection fails the job. */
        boolean readsRejected();

        /** True if the job takes checkpoints, so that positions may be stored. */
        boolean checkpointing();

        /**
         * Tells the subtask, from any thread, that a reader that had nothing now has something. Without it such a
         * reader is tried again after a pause that grows to some milliseconds.
         */
        void wake();

        /**
         * One resource for all the readers of this subtask, such as a connection. The first call creates it, and it is
         * closed after the last reader.
         */
        <R extends AutoCloseable> R shared(Class<R> kind, Callable<R> create) throws Exception;
    }
}
