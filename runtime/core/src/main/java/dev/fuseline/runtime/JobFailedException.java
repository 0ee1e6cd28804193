package dev.fuseline.runtime;

import org.jspecify.annotations.Nullable;

/**
 * A job failed. The message is complete and meant for the user; the cause, if any, is what the user's method or the
 * connector threw.
 */
public class JobFailedException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final @Nullable String operator;
    private final int subtask;
    private final boolean explained;

    /** A failure of the job as a whole, which {@code message} explains. */
    public JobFailedException(String message, @Nullable Throwable cause) {
        this(message, cause, null, -1, true);
    }

    /** A failure that arose in one subtask of one operator. */
    public JobFailedException(
            String message, @Nullable Throwable cause, @Nullable String operator, int subtask, boolean explained) {
        super(message, cause);
        this.operator = operator;
        this.subtask = subtask;
        this.explained = explained;
    }

    /** The operator where the failure arose, or null if it belongs to none. */
    public @Nullable String operator() {
        return operator;
    }

    /** The index of the subtask where the failure arose, or -1. */
    public int subtask() {
        return subtask;
    }

    /** Whether the message says all there is to say. If not, the user needs the stack trace of the cause. */
    public boolean isExplained() {
        return explained;
    }
}
