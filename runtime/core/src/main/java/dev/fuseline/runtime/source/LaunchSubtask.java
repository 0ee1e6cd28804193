package dev.fuseline.runtime.source;

import dev.fuseline.Metrics;
import dev.fuseline.Subtask;

/** What a connector's method is given when the launch calls it, outside any subtask: index 0, and no metrics. */
public final class LaunchSubtask implements Subtask, Metrics, Metrics.Counter, Metrics.Gauge {
    private final int parallelism;

    public LaunchSubtask(int parallelism) {
        this.parallelism = parallelism;
    }

    @Override
    public int index() {
        return 0;
    }

    @Override
    public int parallelism() {
        return parallelism;
    }

    @Override
    public Counter counter(String name) {
        return this;
    }

    @Override
    public Gauge gauge(String name) {
        return this;
    }

    @Override
    public void add(long amount) {}

    @Override
    public void set(double value) {}
}
