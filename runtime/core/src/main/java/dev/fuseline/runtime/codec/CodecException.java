package dev.fuseline.runtime.codec;

/** A value cannot be written or copied, or bytes do not hold the value they should. */
public final class CodecException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public CodecException(String message) {
        super(message);
    }

    public CodecException(String message, Throwable cause) {
        super(message, cause);
    }
}
