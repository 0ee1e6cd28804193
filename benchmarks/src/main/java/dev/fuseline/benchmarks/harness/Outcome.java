package dev.fuseline.benchmarks.harness;

import java.util.Map;

/** What one run produced, and its figures by the name of their {@link Measure}. */
public record Outcome(long results, long checksum, Map<String, Double> figures) {
    /** Returns the text that must be equal between runs and engines. */
    public String fingerprint() {
        return results + " results, checksum " + Long.toHexString(checksum);
    }
}
