package dev.fuseline;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method that is called in each subtask of an operator before each checkpoint and at the end of the input, to
 * write out what the operator has buffered. It may take {@link Subtask} and {@link Metrics}, and may block.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface OnFlush {
    /** The operators whose instances this is called on. */
    String[] value();
}
