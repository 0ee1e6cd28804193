package dev.fuseline;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Limits operator chaining, which otherwise fuses neighbours of equal parallelism into one class on one thread.
 * Chaining never changes a result.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface Chain {
    /** Where chains end. A class takes only {@link Mode#DISABLE}. */
    Mode value();

    /** Where a chain ends. */
    enum Mode {
        /** The operator starts a chain, which later operators may join. */
        START_NEW,
        /** The operator chains with neither neighbour. On the class, nothing chains. */
        DISABLE
    }
}
