package dev.fuseline.benchmarks.wide;

import dev.fuseline.benchmarks.harness.Checksum;

/** What most of these jobs emit: three numbers for the checksum. */
public record Result(long key, long value, long detail) {
    void addTo(Checksum checksum) {
        checksum.add(key, value, detail);
    }

    static void fold(Checksum checksum, Result result) {
        result.addTo(checksum);
    }
}
