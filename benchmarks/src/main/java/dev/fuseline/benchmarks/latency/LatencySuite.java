package dev.fuseline.benchmarks.latency;

import static dev.fuseline.benchmarks.harness.Engine.FLINK;
import static dev.fuseline.benchmarks.harness.Engine.FUSELINE;
import static dev.fuseline.benchmarks.harness.Engine.HAND;
import static dev.fuseline.benchmarks.harness.Engine.JET;

import dev.fuseline.benchmarks.engines.FuselineJob;
import dev.fuseline.benchmarks.harness.Suite;
import dev.fuseline.benchmarks.harness.Workload;

/** Latency at 100,000 records a second through one shuffle. */
public final class LatencySuite {
    private LatencySuite() {}

    public static Suite suite() {
        return Suite.of(
                "latency",
                Workload.of("relay", 80_000)
                        .on(
                                FUSELINE,
                                Latencies.of(FuselineJob.of(trial -> RelayJob.of(() -> new Relay(trial.records())))))
                        .on(FLINK, Latencies.of(PeerRelays::onFlink))
                        .on(JET, Latencies.of(PeerRelays::onJet))
                        .on(HAND, Latencies.of(PeerRelays::byHand))
                        .measuring(Latencies.MEDIAN, Latencies.P99)
                        .runs(2, 5));
    }
}
