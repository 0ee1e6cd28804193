package dev.fuseline.processor.model;

/** What an aggregate parameter computes. Wherever a primitive parameter type is listed, its box is allowed too. */
public enum AggregateFunction {
    /** Of any field, into a {@code long} or {@code int}. */
    COUNT,
    /**
     * Of {@code byte}, {@code short}, {@code int} or {@code long} into a {@code long}, {@code int} or {@code double};
     * of {@code float} or {@code double} into a {@code double}; of {@code BigDecimal} or {@code BigInteger} into the
     * same.
     */
    SUM,
    /**
     * Of a primitive, a box or a {@code Comparable}, into a type that the field's is assignable to once unboxed or
     * boxed. A primitive parameter for which every value was null fails the job.
     */
    MIN,
    /** As {@link #MIN}. */
    MAX,
    /** Of any field that {@link #SUM} takes, into a {@code double}. */
    MEAN,
    /** Of a field that could be a key, into a {@code long} or {@code int}. */
    COUNT_DISTINCT,
    /** Ranked by a field that {@link #MAX} takes, into a {@code List} of exactly the input's type, boxed. */
    TOP,
    /** Into a {@code List} of exactly the input's type, boxed. */
    RECORDS,
    /** Into the parameter's own class, which has a no-argument constructor and a codec. */
    ACCUMULATOR
}
