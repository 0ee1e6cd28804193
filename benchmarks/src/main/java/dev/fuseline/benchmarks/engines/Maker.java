package dev.fuseline.benchmarks.engines;

import java.io.Serializable;

/** Makes a fresh piece of state. */
@FunctionalInterface
public interface Maker<S> extends Serializable {
    S make();
}
