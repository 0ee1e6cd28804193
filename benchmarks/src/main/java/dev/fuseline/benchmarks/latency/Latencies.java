package dev.fuseline.benchmarks.latency;

import dev.fuseline.benchmarks.harness.Checksum;
import dev.fuseline.benchmarks.harness.Contender;
import dev.fuseline.benchmarks.harness.Measure;
import dev.fuseline.benchmarks.harness.Meter;
import dev.fuseline.benchmarks.latency.Pace.Ping;
import java.util.Arrays;

/** Notes each record's latency. It is static because Flink and Jet serialize the functions that call it. */
final class Latencies {
    static final Measure MEDIAN = new Measure("median", "ms", false);
    static final Measure P99 = new Measure("p99", "ms", false);

    // Each element has one writer, and is read after the job has ended.
    private static volatile long[] nanos = {};

    private Latencies() {}

    /** Reports the percentiles of the contender's runs, without the first quarter of each, in which its job starts. */
    static Contender of(Contender contender) {
        return trial -> {
            long[] all = new long[Math.toIntExact(trial.records())];
            nanos = all;
            contender.run(trial);
            long[] steady = Arrays.stream(all).skip(all.length / 4).sorted().toArray();
            Meter.figure(MEDIAN, steady[steady.length / 2] / 1e6);
            Meter.figure(P99, steady[(int) (steady.length * 0.99)] / 1e6);
        };
    }

    static void arrived(Checksum checksum, Ping ping) {
        long[] all = nanos;
        all[(int) ping.index()] = System.nanoTime() - ping.due();
        checksum.add(ping.index(), ping.key());
    }
}
