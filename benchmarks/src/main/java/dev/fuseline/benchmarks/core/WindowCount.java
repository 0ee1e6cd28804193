package dev.fuseline.benchmarks.core;

import dev.fuseline.benchmarks.harness.Checksum;

/** How many records a key had in the window that starts at this time. */
public record WindowCount(long key, long start, long count) {
    public void addTo(Checksum checksum) {
        checksum.add(key, start, count);
    }
}
