package dev.fuseline;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks an operator that brings records into the job. It has one of three shapes.
 *
 * <ul>
 * <li>{@code Input<T> f()}: a connector, which is parallel, resumable and free to block.
 * <li>{@code Iterable<T> f()} or {@code Stream<T> f()}: bounded, at parallelism 1. A restart skips what was already
 * read, so it must give the same records in the same order each time.
 * <li>{@code boolean f(Consumer<T> out)}: called until it returns false. It returns promptly, emitting nothing when
 * idle, and keeps its position in a {@link State} parameter.
 * </ul>
 *
 * <p>A null record fails the job.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Source {
    /** The operator's name in plans, messages and checkpoints; the method's name if left out. */
    String name() default "";
}
