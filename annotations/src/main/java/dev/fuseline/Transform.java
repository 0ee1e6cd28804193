package dev.fuseline;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks an operator that turns records into other records. Its signature says how.
 *
 * <ul>
 * <li>{@code R f(T in)} maps. With an {@code Optional} return, or any annotation named {@code Nullable}, it may emit
 * nothing; any other null fails the job.
 * <li>{@code boolean f(T in)} keeps the records for which it returns true.
 * <li>{@code void f(T in, Consumer<R> out)} emits any number. {@code LongConsumer}, {@code IntConsumer} and {@code
 * DoubleConsumer} stay unboxed.
 * <li>{@code CompletionStage<R> f(T in)} maps asynchronously; see {@link InFlight}.
 * </ul>
 *
 * <p>A further {@code Consumer<X> errors} parameter is a side output, read as {@code from = "f.errors"}. Two methods
 * with one name, each with its {@code from}, are one operator with two inputs, whose parameters of the same name are
 * the same state or output.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Transform {
    /** The operator's name in plans, messages and checkpoints; the method's name if left out. */
    String name() default "";

    /**
     * The input: an operator, or one of its further outputs as {@code "operator.output"}. Several names make a union.
     * If left out, the operator declared just above.
     */
    String[] from() default {};
}
