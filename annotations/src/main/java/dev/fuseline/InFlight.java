package dev.fuseline;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Tunes an asynchronous map, which is a {@link Transform} that returns a {@code CompletionStage}. Calls in flight at a
 * checkpoint are made again after a restart.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface InFlight {
    /** How many calls of one subtask may be unfinished at once. */
    int max() default 100;

    /** How long a call may take before it fails the job, such as {@code "10s"}; without limit if left out. */
    String timeout() default "";

    /** Whether results leave in the order of their inputs, instead of as they complete. */
    boolean ordered() default true;
}
