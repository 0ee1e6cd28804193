package dev.fuseline.runtime.spi;

import dev.fuseline.Metrics;
import dev.fuseline.Subtask;
import dev.fuseline.io.Output;
import java.util.Map;

/** What an engine gives one subtask of a fused chain. All but {@link #wakeUp} is called on the task's thread. */
public interface TaskContext {
    Subtask subtask();

    /** The way along an edge that leaves the chain, by {@code StreamEdge.id()}. Asked once, by the constructor. */
    Route route(int edge);

    Metrics metrics(String operator);

    Memory memory(String operator);

    /** The clock, in epoch milliseconds. */
    long now();

    /** Asks, from any thread, for a prompt call of {@link FusedTask#advanceClock}. */
    void wakeUp();

    /** The value in milliseconds of the {@code Duration} parameter that a {@code "${name}"} stands for. */
    long durationParameter(String name);

    /** The rows of a side table by key, unmodifiable. Asked during {@link FusedTask#open}. */
    <K, T> Map<K, T> sideTable(String name);

    /**
     * The writer of a connector sink, asked once, during {@link FusedTask#open}. The task only writes to it; the
     * engine makes it from {@link JobDefinition#output} and flushes, commits and closes it.
     */
    <T> Output.Writer<T> writer(String operator);

    /** Whether {@link #observe} wants the records. Only a test does. */
    default boolean isObserved() {
        return false;
    }

    /**
     * Shows a record as it leaves an output (named as {@code from} names it), or enters a sink (named as the sink is).
     * It is a copy if its type is mutable and has a codec. The time is {@code Long.MIN_VALUE} without event time.
     */
    default void observe(String output, Object record, long time) {}

    /**
     * Whether a test stands in for this source or sink; needs {@link #isObserved}. Neither its method nor its
     * lifecycle methods are then called, nor is {@link #writer} asked for it.
     */
    default boolean isReplaced(String operator) {
        return false;
    }
}
