package dev.fuseline;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks one of the two sides of a join by key. With {@link Window} the method is called for each pair in a window, with
 * {@link Within} for each pair close in time, and with neither for each pair of all history.
 *
 * <pre>
 * &#64;Transform &#64;Within(lower = "-1h", upper = "0s")
 * Delay delays(&#64;Join(from = "flights", key = "origin") Flight f, &#64;Join(from = "weather", key = "airport") Weather w)
 * </pre>
 *
 * <p>With {@code Window} or {@code Within}, a {@code Nullable} parameter makes an outer join: it is null where the
 * other side found no partner. With {@code Window}, two {@code List} parameters make a co-group.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface Join {
    /** This side's input. Several names make a union. */
    String[] from();

    /** The field paths of this side's key; the record itself if left out. */
    String[] key() default {};
}
