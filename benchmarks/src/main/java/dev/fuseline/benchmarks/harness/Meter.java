package dev.fuseline.benchmarks.harness;

import java.util.HashMap;
import java.util.Map;

/**
 * Times the current run from its first source's start to its last sink's end, which leaves out each engine's job
 * submission and tear-down, and gathers its checksum.
 *
 * <p>It is static because Flink and Jet serialize the functions that call it. Any thread may call.
 */
public final class Meter {
    private static final Map<String, Double> figures = new HashMap<>();
    private static boolean started;
    private static long startNanos;
    private static long endNanos;
    private static long results;
    private static long sum;

    private Meter() {}

    /** Starts the clock; only a run's first call counts. Without one, the clock starts with the run. */
    public static synchronized void start() {
        if (!started) {
            started = true;
            startNanos = System.nanoTime();
        }
    }

    /** Adds one sink's results and stops the clock; the last call gives the end. */
    public static synchronized void finish(Checksum checksum) {
        endNanos = System.nanoTime();
        add(checksum);
    }

    /** Adds results and leaves the clock alone, for output that is read back after the timed part. */
    public static synchronized void add(Checksum checksum) {
        results += checksum.count();
        sum += checksum.sum();
    }

    /** Reports a figure that the run measured itself. */
    public static synchronized void figure(Measure measure, double value) {
        figures.put(measure.name(), value);
    }

    static synchronized void reset() {
        figures.clear();
        started = false;
        startNanos = System.nanoTime();
        endNanos = startNanos;
        results = 0;
        sum = 0;
    }

    static synchronized Outcome outcome(long records, long cpuNanos, long allocatedBytes) {
        long nanos = (endNanos - startNanos > 0 ? endNanos : System.nanoTime()) - startNanos;
        figures.putIfAbsent(Measure.THROUGHPUT.name(), records * 1e3 / nanos);
        figures.putIfAbsent(Measure.TIME.name(), nanos / 1e6);
        figures.putIfAbsent(Measure.ALLOCATION.name(), allocatedBytes / (double) records);
        figures.putIfAbsent(Measure.CPU.name(), cpuNanos / (double) records);
        return new Outcome(results, sum, Map.copyOf(figures));
    }
}
