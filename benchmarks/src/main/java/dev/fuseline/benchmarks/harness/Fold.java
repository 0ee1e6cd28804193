package dev.fuseline.benchmarks.harness;

import java.io.Serializable;

/** Adds one result to a checksum. */
@FunctionalInterface
public interface Fold<T> extends Serializable {
    void add(Checksum checksum, T result);
}
