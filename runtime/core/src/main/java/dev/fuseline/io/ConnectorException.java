package dev.fuseline.io;

import org.jspecify.annotations.Nullable;

/**
 * A fault of the data or of the outside world that a connector can explain: a missing file, a bad row, an unreachable
 * server. Users see its message without a stack trace, so the message names the cause and, if there is one, the fix.
 */
public class ConnectorException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** A fault that the connector found itself. */
    public ConnectorException(String message) {
        super(message);
    }

    /** A fault that {@code cause} reported. */
    public ConnectorException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
