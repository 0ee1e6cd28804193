package dev.fuseline;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Receives state that is checkpointed: a plain mutable class with a no-argument constructor, changed in place. There is
 * one instance per key under {@link KeyBy}, else one per subtask. It is never null, and must not be kept after the
 * call.
 *
 * <pre>
 * static class Seen { boolean before; }
 *
 * &#64;Transform &#64;KeyBy("id")
 * boolean firstOnly(Order order, &#64;State Seen seen) {
 *     boolean first = !seen.before;
 *     seen.before = true;
 *     return first;
 * }
 * </pre>
 *
 * <p>Stored state is matched by the names of the operator, the parameter and the fields, so fields may be added. An
 * operator with per-subtask state cannot be restored at another parallelism.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface State {
    /**
     * How long a key's state lives after its last record, such as {@code "1h"}: in event time where there is one, else
     * by the clock. For ever if left out.
     */
    String ttl() default "";
}
