package dev.fuseline.runtime.job;

import dev.fuseline.plan.SlotPlan;
import dev.fuseline.runtime.exchange.Signal;
import org.jspecify.annotations.Nullable;

/** What the holders of a job's handle have asked for. Any thread writes a field, and then raises the signal. */
final class Requests {
    /** The one signal on which the job's thread waits: for these requests, for slots and for its subtasks. */
    final Signal signal;

    volatile boolean stop;
    volatile boolean drain;
    volatile boolean cancel;
    // Guarded by this.
    private @Nullable SlotPlan rescale;

    Requests(Thread jobThread) {
        this.signal = new Signal(jobThread);
    }

    synchronized void rescale(SlotPlan plan) {
        rescale = plan;
    }

    synchronized boolean wantRescale() {
        return rescale != null;
    }

    synchronized @Nullable SlotPlan takeRescale() {
        SlotPlan plan = rescale;
        rescale = null;
        return plan;
    }
}
