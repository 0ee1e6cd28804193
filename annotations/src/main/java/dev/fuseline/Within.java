package dev.fuseline;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a {@link Join} an interval join: a pair matches when the second side's time minus the first's lies between the
 * bounds, inclusive. Results carry the later of the two times.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Within {
    /** The smallest difference, such as {@code "-1h"}. */
    String lower();

    /** The largest difference, such as {@code "0s"}. */
    String upper();
}
