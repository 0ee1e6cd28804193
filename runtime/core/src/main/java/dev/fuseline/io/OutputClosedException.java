package dev.fuseline.io;

/**
 * Whoever read an output has gone, as when standard output is piped into {@code head}. It ends the job at once, with no
 * restart.
 */
public final class OutputClosedException extends ConnectorException {
    private static final long serialVersionUID = 1L;

    /** Says which output was closed. */
    public OutputClosedException(String message) {
        super(message);
    }
}
