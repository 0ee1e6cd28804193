package dev.fuseline.benchmarks.checkpoints;

import dev.fuseline.benchmarks.core.FuselineJobs;
import dev.fuseline.benchmarks.core.Payments;
import dev.fuseline.benchmarks.harness.Engine;
import dev.fuseline.benchmarks.harness.Suite;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.benchmarks.harness.Workload;
import dev.fuseline.runtime.Job;
import java.time.Duration;
import java.util.function.Function;

/** The windowed workloads with and without checkpoints, and four million keys stored and restored beside Flink. */
public final class CheckpointSuite {
    private static final Engine EVERY_SECOND = new Engine("checkpoints", "Checkpoint every second", false);
    private static final Engine NEVER = new Engine("no-checkpoints", "No checkpoints", false);

    private CheckpointSuite() {}

    public static Suite suite() {
        return Suite.of(
                "checkpoints",
                overhead("ad-campaigns", 1_250_000_000, FuselineJobs::adCampaigns),
                overhead("sliding", 650_000_000, FuselineJobs::sliding),
                overhead("gap-windows", 300_000_000, FuselineJobs::gapWindows),
                Workload.of("stored-keys", Payments.ACCOUNTS)
                        .on(Engine.FUSELINE, StoredKeysPipeline::storeAndRestore)
                        .on(Engine.FLINK, FlinkStoredKeys::storeAndRestore)
                        .measuring(StoredKeys.CHECKPOINT, StoredKeys.RESTORE)
                        .runs(1, 3));
    }

    // A run must last a few seconds, to hold a few checkpoints.
    private static Workload overhead(String name, long records, Function<Trial, Job> workload) {
        Function<Trial, Job> job =
                trial -> workload.apply(trial).parallelism(trial.parallelism()).notices(notice -> {});
        return Workload.of(name + "-checkpoints", records)
                .on(
                        EVERY_SECOND,
                        trial -> job.apply(trial)
                                .checkpointDirectory(trial.newFolder())
                                .checkpointInterval(Duration.ofSeconds(1))
                                .run())
                .on(NEVER, trial -> job.apply(trial).run())
                .runs(1, 3);
    }
}
