package dev.fuseline.benchmarks.core;

import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.runtime.Job;

/** The core workloads as Fuseline jobs, not yet configured. */
public final class FuselineJobs {
    private FuselineJobs() {}

    public static Job chain(Trial trial) {
        return ChainPipelineJob.of(() -> new ChainPipeline(trial.records()));
    }

    public static Job unchained(Trial trial) {
        return UnchainedPipelineJob.of(() -> new UnchainedPipeline(trial.records()));
    }

    public static Job wordCount(Trial trial) {
        return WordCountPipelineJob.of(() -> new WordCountPipeline(trial.records()));
    }

    public static Job wordTotals(Trial trial) {
        return WordTotalsPipelineJob.of(() -> new WordTotalsPipeline(trial.records()));
    }

    public static Job adCampaigns(Trial trial) {
        return AdCampaignsPipelineJob.of(() -> new AdCampaignsPipeline(trial.records()));
    }

    public static Job manyKeys(Trial trial) {
        return balances(trial.records(), Payments.ACCOUNTS, 0);
    }

    /** The many keys job with other keys, as {@link Payments#among} describes them. */
    public static Job balances(long records, int accounts, int hotPercent) {
        return ManyKeysPipelineJob.of(() -> new ManyKeysPipeline(records, accounts, hotPercent));
    }

    public static Job sliding(Trial trial) {
        return SlidingPipelineJob.of(() -> new SlidingPipeline(trial.records()));
    }

    public static Job gapWindows(Trial trial) {
        return GapWindowsPipelineJob.of(() -> new GapWindowsPipeline(trial.records()));
    }
}
