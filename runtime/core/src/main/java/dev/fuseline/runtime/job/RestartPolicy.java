package dev.fuseline.runtime.job;

import dev.fuseline.runtime.JobFailedException;

/** Decides whether a failed job restarts, and after how long. The job's thread uses it. */
final class RestartPolicy {
    private static final long LONGEST_DELAY_MILLIS = 30_000;
    // A checkpoint alone does not show recovery: one may complete each time, just before the same bad record.
    private static final long RECOVERED_NANOS = 60_000_000_000L;

    private final Settings settings;
    private int inARow;
    private int total;

    RestartPolicy(Settings settings) {
        this.settings = settings;
    }

    /**
     * Announces a restart and returns the milliseconds to wait before it, or throws the failure if there is to be none.
     *
     * @param ranNanos how long the failed attempt lasted
     * @param checkpointed whether it completed a checkpoint
     */
    long delayAfter(JobFailedException failure, long ranNanos, boolean checkpointed) {
        if (checkpointed && ranNanos >= RECOVERED_NANOS) {
            inARow = 0;
        }
        if (inARow >= settings.restarts || !Failures.mayPassOnRestart(failure)) {
            throw failure;
        }
        long delay = Math.min(LONGEST_DELAY_MILLIS, settings.firstRestartDelayMillis << Math.min(inARow, 16));
        inARow++;
        total++;
        settings.notice(
                failure.getMessage() + "\nRestart " + inARow + " of " + settings.restarts + " in " + delay + " ms.");
        return delay;
    }

    int total() {
        return total;
    }
}
