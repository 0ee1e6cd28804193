package dev.fuseline.runtime.checkpoint;

import java.io.IOException;

/** A checkpoint file does not hold what was written to it. The message says what is wrong. */
final class DamagedCheckpointException extends IOException {
    private static final long serialVersionUID = 1L;

    DamagedCheckpointException(String message) {
        super(message);
    }
}
