package dev.fuseline.benchmarks.harness;

/** A figure that a run yields. The harness takes the constants; a run gives any other to {@link Meter#figure}. */
public record Measure(String name, String unit, boolean higherIsBetter) {
    public static final Measure THROUGHPUT = new Measure("throughput", "M records/s", true);
    public static final Measure TIME = new Measure("time", "ms", false);
    public static final Measure ALLOCATION = new Measure("allocation", "bytes a record", false);
    public static final Measure CPU = new Measure("CPU", "ns a record", false);
    public static final Measure ENGINE_START = new Measure("engine start", "ms", false);

    /** Returns how many times better {@code figure} is than {@code other}. */
    public double advantage(double figure, double other) {
        return higherIsBetter ? figure / other : other / figure;
    }
}
