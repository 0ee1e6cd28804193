package dev.fuseline;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a class or record whose annotated methods are the operators of a stream job. For {@code Orders}, javac checks
 * the graph and writes {@code OrdersJob}, one fused class per operator chain, and the plan.
 *
 * <pre>
 * &#64;Pipeline
 * class Shout {
 *     &#64;Source Input&lt;String&gt; lines() { return Inputs.stdin(); }
 *     &#64;Transform String loud(String line) { return line.toUpperCase(Locale.ROOT); }
 *     &#64;Sink Output&lt;String&gt; print() { return Outputs.print(); }
 * }
 * </pre>
 *
 * <p>Operators are inherited from superclasses and interfaces. Every subtask of every operator has its own instance, so
 * methods need no locks. Fields are not checkpointed: one that is not final, or is a mutable collection, must be {@code
 * transient}. What has to survive a restart belongs in {@link State}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Pipeline {
    /** Types that are never changed once emitted, although javac cannot prove it. They travel without a copy. */
    Class<?>[] immutable() default {};
}
