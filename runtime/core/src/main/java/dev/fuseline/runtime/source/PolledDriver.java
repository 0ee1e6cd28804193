package dev.fuseline.runtime.source;

import dev.fuseline.runtime.spi.FusedTask;

/** Drives a source method that is called until it returns false. The subtask is its one sequence. */
final class PolledDriver extends SourceDriver {
    // A call may emit any number of records and take any time, so the number of calls in a step adapts to the clock.
    private static final long STEP_NANOS = 500_000;

    private final Sequence sequence;
    private int calls = 1;

    PolledDriver(String operator, FusedTask task, Share share, SourceTime time) {
        super(operator, task, share, time);
        sequence = share.sequences.get(0);
    }

    @Override
    Step read(int maxRecords) {
        long before = task.sourceRecords();
        long start = System.nanoTime();
        time.enter(sequence);
        boolean more = task.poll(Math.min(calls, maxRecords));
        long emitted = task.sourceRecords() - before;
        if (emitted > 0) {
            time.leave(sequence);
            boolean small = emitted * 2 <= maxRecords && System.nanoTime() - start < STEP_NANOS;
            calls = small ? Math.min(maxRecords, calls * 2) : emitted > maxRecords ? Math.max(1, calls / 2) : calls;
        } else {
            time.caughtUp(sequence);
        }
        if (!more) {
            sequence.ended = true;
            return Step.ENDED;
        }
        time.publish(share.sequences);
        return emitted > 0 ? Step.BUSY : Step.IDLE;
    }
}
