package dev.fuseline.benchmarks.core;

import static dev.fuseline.benchmarks.harness.Engine.FLINK;
import static dev.fuseline.benchmarks.harness.Engine.FUSELINE;
import static dev.fuseline.benchmarks.harness.Engine.HAND;
import static dev.fuseline.benchmarks.harness.Engine.JET;

import dev.fuseline.benchmarks.engines.FuselineJob;
import dev.fuseline.benchmarks.harness.Measure;
import dev.fuseline.benchmarks.harness.Suite;
import dev.fuseline.benchmarks.harness.Workload;

/** Seven small jobs on generated input, each on Fuseline, Flink, Jet and in hand-written Java. */
public final class CoreSuite {
    private CoreSuite() {}

    public static Suite suite() {
        return Suite.of(
                        "core",
                        Workload.of("chain", 30_000_000)
                                .on(FUSELINE, FuselineJob.of(FuselineJobs::chain))
                                .on(FLINK, FlinkJobs::chain)
                                .on(JET, JetJobs::chain)
                                .on(HAND, HandJobs::chain),
                        Workload.of("word-count", 1_000_000)
                                .on(FUSELINE, FuselineJob.of(FuselineJobs::wordCount))
                                .on(FLINK, FlinkJobs::wordCount)
                                .on(JET, JetJobs::wordCount)
                                .on(HAND, HandJobs::wordCount),
                        Workload.of("word-totals", 1_000_000)
                                .on(FUSELINE, FuselineJob.of(FuselineJobs::wordTotals))
                                .on(FLINK, FlinkJobs::wordTotals)
                                .on(JET, JetJobs::wordTotals)
                                .on(HAND, HandJobs::wordTotals),
                        Workload.of("ad-campaigns", 20_000_000)
                                .on(FUSELINE, FuselineJob.of(FuselineJobs::adCampaigns))
                                .on(FLINK, FlinkJobs::adCampaigns)
                                .on(JET, JetJobs::adCampaigns)
                                .on(HAND, HandWindowJobs::adCampaigns),
                        Workload.of("many-keys", 8_000_000)
                                .on(FUSELINE, FuselineJob.of(FuselineJobs::manyKeys))
                                .on(FLINK, FlinkJobs::manyKeys)
                                .on(JET, JetJobs::manyKeys)
                                .on(HAND, HandJobs::manyKeys),
                        Workload.of("sliding", 8_000_000)
                                .on(FUSELINE, FuselineJob.of(FuselineJobs::sliding))
                                .on(FLINK, FlinkJobs::sliding)
                                .on(JET, JetJobs::sliding)
                                .on(HAND, HandWindowJobs::sliding),
                        Workload.of("gap-windows", 2_000_000)
                                .on(FUSELINE, FuselineJob.of(FuselineJobs::gapWindows))
                                .on(FLINK, FlinkJobs::gapWindows)
                                .on(JET, JetJobs::gapWindows)
                                .on(HAND, HandWindowJobs::gapWindows))
                .alsoShowing(Measure.ALLOCATION);
    }
}
