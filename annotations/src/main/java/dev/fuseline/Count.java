package dev.fuseline;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Receives the number of records, or of those whose field is not null, as a {@code long} or {@code int}.
 *
 * <p>Without {@link Window} the method is called for every record with the running value; with it, once per key and
 * window.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface Count {
    /** The path of the field to count; the record itself if left out. */
    String value() default "";
}
