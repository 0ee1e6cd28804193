package dev.fuseline;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method that is called once in each subtask of an operator when the job ends, on failure too, to release
 * resources. It may take {@link Subtask} and {@link Metrics}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface OnClose {
    /** The operators whose instances this is called on. */
    String[] value();
}
