package dev.fuseline.runtime;

import org.jspecify.annotations.Nullable;

/** A job was refused before it read a record: it can never get its slots, say, or its stored state does not fit. */
public final class JobRefusedException extends JobFailedException {
    private static final long serialVersionUID = 1L;

    public JobRefusedException(String message) {
        super(message, null);
    }

    public JobRefusedException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
