package dev.fuseline.runtime.slots;

/** An operator has outgrown its slot's share of memory. A restart would only outgrow it again. */
public final class MemoryExceededException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String operator;

    MemoryExceededException(String operator, String message) {
        super(message);
        this.operator = operator;
    }

    /** The operator whose account asked for more. */
    public String operator() {
        return operator;
    }
}
