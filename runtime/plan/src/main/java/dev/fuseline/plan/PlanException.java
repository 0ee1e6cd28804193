package dev.fuseline.plan;

/** A plan that cannot run with the parallelism or the cluster that the launch gives it. */
public final class PlanException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** Creates one whose message names the cause and the fix. */
    public PlanException(String message) {
        super(message);
    }
}
