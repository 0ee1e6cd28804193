package dev.fuseline;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Receives a {@code List} of the records with the largest values of a field, largest first; ties are ordered by the
 * other fields, ascending. Records whose field is null are skipped.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface Top {
    /** The path of the field to rank by; the record itself if left out. */
    String by() default "";

    /** How many records to keep. */
    int n();
}
