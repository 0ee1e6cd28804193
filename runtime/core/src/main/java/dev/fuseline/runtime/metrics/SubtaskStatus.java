package dev.fuseline.runtime.metrics;

import dev.fuseline.plan.ExecutionState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One subtask of a job vertex at one moment. Its busy, backpressured and idle times add up to the time it has run.
 *
 * @param vertex the index of its vertex in the job graph
 * @param operators the vertex's operators, head first
 * @param slot its slot within its task manager
 * @param recordsIn records taken from its channels or, for a source, read
 * @param recordsOut records sent into its channels
 * @param backpressuredNanos time spent waiting for room downstream
 * @param idleNanos time spent waiting for input
 * @param watermark epoch milliseconds; {@code Long.MIN_VALUE} before the first, {@code Long.MAX_VALUE} after the last
 * @param watermarkHolder the sequence or upstream subtask that holds the watermark, or null if nothing does
 * @param memoryBytes what its tables and buffers take of its slot's memory
 * @param checkpointBytes its share of the last checkpoint
 */
public record SubtaskStatus(
        int vertex,
        List<String> operators,
        int index,
        int parallelism,
        boolean isSource,
        ExecutionState state,
        int taskManager,
        int slot,
        long recordsIn,
        long recordsOut,
        long busyNanos,
        long backpressuredNanos,
        long idleNanos,
        long watermark,
        @Nullable String watermarkHolder,
        long memoryBytes,
        long checkpointBytes,
        List<Metric> metrics) {

    /**
     * The watermark as users know it, the newest time minus {@code maxDelay}: every record before it has arrived. Null
     * before the first watermark and after the last.
     */
    public @Nullable Long completeBefore() {
        return watermark == Long.MIN_VALUE || watermark == Long.MAX_VALUE ? null : watermark + 1;
    }
}
