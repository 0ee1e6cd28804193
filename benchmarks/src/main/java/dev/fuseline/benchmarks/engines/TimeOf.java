package dev.fuseline.benchmarks.engines;

import java.io.Serializable;

/** Reads a record's event time, in epoch milliseconds. */
@FunctionalInterface
public interface TimeOf<T> extends Serializable {
    long of(T record);
}
