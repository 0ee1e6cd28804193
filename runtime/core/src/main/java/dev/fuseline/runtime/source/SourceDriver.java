package dev.fuseline.runtime.source;

import dev.fuseline.runtime.spi.FusedTask;
import dev.fuseline.runtime.spi.OperatorFailure;
import dev.fuseline.runtime.spi.StoredState;
import org.jspecify.annotations.Nullable;

/**
 * Feeds the task of one source subtask, a step at a time and without waiting. It gives the task records and watermarks;
 * the clock, flushes, checkpoints and the end are the engine's. The task's thread makes all calls unless a method says
 * otherwise, and whatever goes wrong comes out as an {@link OperatorFailure}.
 */
public abstract class SourceDriver {
    /** What a step came to. */
    public enum Step {
        /** Step again at once. */
        BUSY,
        /** Step again after {@link #pauseNanos}, or when the task is woken. */
        IDLE,
        /** The input has ended, or reading was stopped and nothing is left over. */
        ENDED
    }

    private static final long FIRST_PAUSE_NANOS = 2_000;
    private static final long HELD_PAUSE_NANOS = 500_000;

    final String operator;
    final FusedTask task;
    final Share share;
    final SourceTime time;

    private final Positions positions;
    private boolean stopping;
    private boolean forGood;
    private boolean done;
    private boolean held;
    private long pause;

    SourceDriver(String operator, FusedTask task, Share share, SourceTime time) {
        this.operator = operator;
        this.task = task;
        this.share = share;
        this.time = time;
        positions = new Positions(operator, share.gates);
        positions.shares.add(share);
    }

    /** The positions and watermarks, to snapshot. They are restored through {@link SourcePlan#state}. */
    public final StoredState state() {
        return positions;
    }

    /** Follows {@link FusedTask#open}. */
    public void open() {}

    /** Gives the task up to about {@code maxRecords} records. */
    public final Step step(int maxRecords) {
        if (done || share.ended) {
            time.end();
            return Step.ENDED;
        }
        held = !stopping && time.isAhead();
        if (held) {
            return Step.IDLE;
        }
        Step step;
        try {
            step = stopping ? readLeftovers() : read(Math.max(1, maxRecords));
        } catch (Exception e) {
            throw SourcePlan.failure(operator, e);
        }
        if (step == Step.ENDED) {
            done = true;
            share.ended = !stopping || forGood;
            time.end();
        } else {
            time.setBacklog(step == Step.BUSY || hasBacklog());
            pause = step == Step.BUSY ? 0 : Math.min(Math.max(FIRST_PAUSE_NANOS, pause * 2), longestPauseNanos());
        }
        return step;
    }

    /** How long to wait after an idle step. */
    public final long pauseNanos() {
        return held ? HELD_PAUSE_NANOS : pause;
    }

    /**
     * Takes nothing more from the source. Step on until the end, for the records that could not be read again.
     *
     * @param endInput true if the input counts as ended, so that a restored job reads nothing
     */
    public final void stopReading(boolean endInput) {
        stopping = true;
        forGood |= endInput;
        share.ended |= done && endInput;
    }

    /** Whether the input has ended for good, as opposed to being stopped for a later restart. */
    public final boolean hasEnded() {
        return share.ended;
    }

    /** The {@link #state} has just gone into this checkpoint. */
    public void snapshotTaken(long checkpoint) {}

    /** This checkpoint, and so every earlier one, is complete. */
    public void checkpointComplete(long checkpoint) {}

    /** The watermark last passed on, {@code Long.MIN_VALUE} before the first. Any thread may ask. */
    public final long watermark() {
        return time.watermark();
    }

    /** The sequence that holds the watermark, if any does. Any thread may ask. */
    public final @Nullable String watermarkHolder() {
        return time.holder();
    }

    /** How many rows went to the source's {@code rejected} output in this attempt. Any thread may ask. */
    public long rejectedCount() {
        return 0;
    }

    /** Moves the watermark to {@code watermark}, as a test does. Records up to that time are late from now on. */
    public final void advanceEventTime(long watermark) {
        time.advanceTo(watermark);
    }

    /** Whether the last step was idle because the subtask is ahead of its {@link SourceGroup}. */
    public final boolean isHeld() {
        return held;
    }

    /** Closes the readers and ends their threads, after a failure too. */
    public void close() {}

    abstract Step read(int maxRecords) throws Exception;

    Step readLeftovers() throws Exception {
        return Step.ENDED;
    }

    /** Whether there is more to read, though the last step was idle. */
    boolean hasBacklog() {
        return false;
    }

    long longestPauseNanos() {
        return 1_000_000;
    }
}
