package dev.fuseline.benchmarks.report;

import java.util.Locale;

/** The median of one measure of one workload on one engine. */
public record Figure(String workload, String measure, String engine, double value) {
    /** Formats a number with three significant digits, and more only before the point. */
    static String text(double value) {
        int decimals = value >= 99.95 || value == 0 ? 0 : value >= 9.995 ? 1 : value >= 0.9995 ? 2 : 3;
        return String.format(Locale.ROOT, "%,." + decimals + "f", value);
    }
}
