package dev.fuseline;

/**
 * An operator's own counters and gauges, shown beside the built-in ones. Any operator or lifecycle method may take one.
 * Each subtask has its own values, which start from zero at each start and are written on the operator's thread only.
 */
public interface Metrics {
    /** Returns the counter of this name, the same one each time. */
    Counter counter(String name);

    /** Returns the gauge of this name, the same one each time. */
    Gauge gauge(String name);

    /** A total that only grows. */
    interface Counter {
        /** Adds to the total. */
        void add(long amount);

        /** Adds one to the total. */
        default void increment() {
            add(1);
        }
    }

    /** A value that may rise and fall. */
    interface Gauge {
        /** Replaces the value. */
        void set(double value);
    }
}
