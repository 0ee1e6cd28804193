package dev.fuseline;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Receives the sum of a numeric field. Nulls are skipped, a sum of none is 0, and an integer sum that overflows fails
 * the job.
 *
 * <p>Without {@link Window} the method is called for every record with the running value; with it, once per key and
 * window.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface Sum {
    /** The path of the field to add up; the record itself if left out. */
    String value() default "";
}
