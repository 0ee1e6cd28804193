package dev.fuseline;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Sets the number of subtasks: on a method for that operator, on the class as the job's default. Either overrides the
 * launch, the configuration file and the number of cores, which apply in that order otherwise.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface Parallelism {
    /** The number of subtasks, from 1 to 1024. */
    int value();
}
