package dev.fuseline;

/**
 * A user-defined aggregate: a plain mutable class with a no-argument constructor, which an operator takes as a
 * parameter. Its fields are checkpointed.
 *
 * <p>Records may be added to several instances, in any order, which are then merged. If the result depends on that
 * order or grouping, it changes with the parallelism.
 *
 * @param <T> the type of the records
 * @param <A> the implementing class
 */
public interface Accumulator<T, A extends Accumulator<T, A>> {
    /** Takes one record into account. */
    void add(T record);

    /**
     * Takes into account all that another instance has seen. It must be associative and commutative, and must neither
     * change {@code other} nor keep its mutable parts: a sliding window merges one instance many times.
     */
    void merge(A other);
}
