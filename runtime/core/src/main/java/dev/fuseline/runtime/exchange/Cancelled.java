package dev.fuseline.runtime.exchange;

/** Unwinds a subtask whose job has failed or been cancelled. It is never reported as a failure. */
public final class Cancelled extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public Cancelled() {
        super("the job is ending", null, false, false);
    }
}
