package dev.fuseline;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Groups each key's records, and calls the method once per key and window with its aggregates. Give exactly one of
 * {@link #size}, {@link #gap}, {@link #count} and {@link #untilEnd}. Without {@link KeyBy} all records share one key.
 *
 * <pre>
 * &#64;Transform &#64;KeyBy("page") &#64;Window(size = "1m", slide = "10s")
 * Views views(&#64;Key String page, TimeWindow window, &#64;Count long n) { return new Views(page, window.end(), n); }
 * </pre>
 *
 * <p>A time window holds {@code start <= time < end}, and its results carry the time {@code end - 1}. Empty windows
 * give no call. Open windows are checkpointed.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Window {
    /** The length of a tumbling or sliding window, such as {@code "1m"}. */
    String size() default "";

    /** How far apart sliding windows start; the size if left out. */
    String slide() default "";

    /** The silence that ends a session. Records exactly one gap apart share a session. */
    String gap() default "";

    /** The number of records in a count window. An unfinished one is emitted at the end of the input. */
    long count() default 0;

    /** Whether there is one window per key, which closes at the end of the input. */
    boolean untilEnd() default false;

    /** How far windows are shifted from the epoch; may be negative. */
    String offset() default "";

    /** The time zone, such as {@code "Europe/Paris"}, at whose midnights windows of whole days start. */
    String zone() default "";

    /** Whether windows follow the clock (processing time) instead of event time. */
    boolean clock() default false;
}
