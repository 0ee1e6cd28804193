package dev.fuseline;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Chooses how an operator's input is spread over its subtasks. Without it, records go forward where the parallelisms
 * are equal and are rebalanced where they are not. Every channel keeps order.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Partition {
    /** How records are spread. */
    Mode value();

    /** How records are spread over the subtasks that read them. */
    enum Mode {
        /** To the subtask of the same index. The parallelisms must be equal. */
        FORWARD,
        /** Evenly over all subtasks. */
        REBALANCE,
        /** Evenly over the sender's own share of the subtasks. */
        RESCALE,
        /** To a random subtask. */
        SHUFFLE,
        /** To every subtask. */
        BROADCAST,
        /** To the first subtask. */
        GLOBAL
    }
}
