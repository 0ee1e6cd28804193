package dev.fuseline.benchmarks.engines;

import dev.fuseline.OnClose;
import dev.fuseline.benchmarks.harness.Checksum;
import dev.fuseline.benchmarks.harness.Meter;

/** What every benchmarked pipeline has: a number of records to read, and a sink named "fold" that fills a checksum. */
public abstract class Measured {
    protected final long records;
    protected final transient Checksum results = new Checksum();

    protected Measured(long records) {
        this.records = records;
    }

    @OnClose("fold")
    public void report() {
        Meter.finish(results);
    }
}
