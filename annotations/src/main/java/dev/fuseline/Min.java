package dev.fuseline;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Receives the smallest value of a numeric or {@code Comparable} field. Nulls are skipped; if there is no other value,
 * the parameter is null.
 *
 * <p>Without {@link Window} the method is called for every record with the running value; with it, once per key and
 * window.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface Min {
    /** The path of the field to compare; the record itself if left out. */
    String value() default "";
}
