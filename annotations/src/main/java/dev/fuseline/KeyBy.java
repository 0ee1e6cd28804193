package dev.fuseline;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Sends records with equal keys to the same subtask, and scopes {@link State}, timers, aggregates and windows to the
 * key. A key must be immutable and compare by value. A null key fails the job.
 *
 * <pre>
 * &#64;Transform &#64;KeyBy("customer.id")
 * Total total(&#64;Key long id, &#64;Sum("cents") long cents) { return new Total(id, cents); }
 * </pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface KeyBy {
    /**
     * The field paths that make up the key, with one {@link Key} parameter each, in order. If left out, the record
     * itself is the key.
     */
    String[] value() default {};
}
