package dev.fuseline;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks an operator that takes records out of the job. {@code void f(T in)} is called for each record, and at least
 * once after a crash. {@code Output<T> f()} returns a connector, which writes exactly once where its target allows.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Sink {
    /** The operator's name in plans, messages and checkpoints; the method's name if left out. */
    String name() default "";

    /**
     * The input: an operator, or one of its further outputs as {@code "operator.output"}. Several names make a union.
     * If left out, the operator declared just above.
     */
    String[] from() default {};
}
