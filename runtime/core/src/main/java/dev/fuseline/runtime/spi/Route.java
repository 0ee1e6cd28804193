package dev.fuseline.runtime.spi;

import dev.fuseline.plan.Partitioner;

/** An engine's way from one subtask to the subtasks that read one of its edges. Only the task's thread calls it. */
public interface Route {
    /** The partitioner as the launch resolved it. */
    Partitioner partitioner();

    /**
     * How many subtasks this one is wired to: 1 on a forward edge, its share on a rescale edge, else all. On a hash
     * or global edge, target {@code i} is subtask {@code i}.
     */
    int targets();

    /** An empty batch to fill. Its capacity is at least 1, and on a broadcast edge the same for every target. */
    Batch obtain(int target);

    /**
     * Hands a batch over for good, waiting while the target is full. To abandon the task it throws any unchecked
     * exception, which reaches the engine as the cause of an {@link OperatorFailure}.
     */
    void send(int target, Batch batch);

    /** As {@link #send}, where another batch for the same target is sure to follow by the next flush. */
    default void sendWithMoreToCome(int target, Batch batch) {
        send(target, batch);
    }
}
