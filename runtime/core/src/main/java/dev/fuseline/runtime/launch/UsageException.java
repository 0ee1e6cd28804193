package dev.fuseline.runtime.launch;

/** The command line, the configuration file or the environment is wrong. The message says how. */
final class UsageException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    UsageException(String message) {
        super(message);
    }
}
