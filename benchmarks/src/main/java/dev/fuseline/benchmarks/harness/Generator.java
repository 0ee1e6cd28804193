package dev.fuseline.benchmarks.harness;

import java.io.Serializable;

/**
 * Generated input: the record at each index. Subtask {@code s} of {@code p} reads the indexes {@code s},
 * {@code s + p} and so on. Event time, where there is one, never falls as the index rises.
 */
@FunctionalInterface
public interface Generator<T> extends Serializable {
    /** How many records a source emits each time its engine polls it. */
    int RECORDS_PER_POLL = 1024;

    /** How often a peer's source sends a watermark: often enough to keep few windows open, and cheap. */
    long EVENT_MILLIS_PER_WATERMARK = 1000;

    T at(long index);

    /** Returns 63 well-mixed bits that depend on the seed alone. */
    static long random(long seed) {
        long mixed = (seed + 1) * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
        return (mixed ^ (mixed >>> 32)) >>> 1;
    }

    /** Maps the low 32 of these random bits to a number from 0 up to {@code bound}, without a division. */
    static int below(long bits, int bound) {
        return (int) (((bits & 0xFFFFFFFFL) * bound) >>> 32);
    }
}
