package dev.fuseline;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the method that is called when a timer set through {@link KeyContext} fires. It takes what its keyed operator
 * takes, apart from the record: parameters of the same name are the same state or output. {@link Timestamp} gives the
 * timer's time, which is also the time of what it emits.
 *
 * <pre>
 * &#64;OnTimer("burst")
 * void quiet(&#64;Key String user, &#64;State Recent recent, Consumer&lt;Alert&gt; out) { out.accept(new Alert(user)); }
 * </pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface OnTimer {
    /** The operator whose timers call this method. */
    String value();

    /** Whether this method serves clock timers instead of event timers. */
    boolean clock() default false;
}
