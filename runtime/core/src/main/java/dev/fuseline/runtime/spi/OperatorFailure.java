package dev.fuseline.runtime.spi;

/** The first exception in a task, with the operator in which it arose. */
public final class OperatorFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String operator;

    public OperatorFailure(String operator, Throwable cause) {
        super(operator + ": " + cause, cause, true, false);
        this.operator = operator;
    }

    public String operator() {
        return operator;
    }
}
