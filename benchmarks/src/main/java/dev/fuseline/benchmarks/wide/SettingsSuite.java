package dev.fuseline.benchmarks.wide;

import static dev.fuseline.benchmarks.harness.Engine.FLINK;
import static dev.fuseline.benchmarks.harness.Engine.FUSELINE;

import dev.fuseline.benchmarks.core.FuselineJobs;
import dev.fuseline.benchmarks.core.Payments;
import dev.fuseline.benchmarks.engines.FlinkCluster;
import dev.fuseline.benchmarks.engines.FlinkJob;
import dev.fuseline.benchmarks.engines.FuselineJob;
import dev.fuseline.benchmarks.harness.Suite;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.benchmarks.harness.Workload;
import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobHandle;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** One job, a running sum over 100,000 keys, under other settings than the usual ones. */
public final class SettingsSuite {
    private static final long RECORDS = 3_000_000;
    private static final int JOBS = 4;
    private static final Duration CHECKPOINT_INTERVAL = Duration.ofMillis(200);

    private SettingsSuite() {}

    public static Suite suite() {
        return Suite.of(
                "settings",
                usual("usual-settings"),
                usual("parallelism-1").atParallelism(1),
                usual("parallelism-16").atParallelism(16),
                Workload.of("four-jobs", RECORDS)
                        .on(FUSELINE, SettingsSuite::jobsOnFuseline)
                        .on(FLINK, SettingsSuite::jobsOnFlink),
                usual("default-jvm").withJvmFlags(),
                usual("jdk-25").onJdkAt("JAVA_25_HOME"),
                Workload.of("checkpoints-on", 2 * RECORDS)
                        .on(FUSELINE, SettingsSuite::checkpointsOnFuseline)
                        .on(FLINK, SettingsSuite::checkpointsOnFlink));
    }

    private static Workload usual(String name) {
        return Balances.workload(name, RECORDS, Orders.CUSTOMERS, 0);
    }

    private static Job onFuseline(Trial trial, long records) {
        return FuselineJob.prepare(FuselineJobs.balances(records, Orders.CUSTOMERS, 0), trial);
    }

    private static FlinkJob onFlink(FlinkJob job, long records) {
        return Balances.onFlink(job, records, Payments.among(Orders.CUSTOMERS, 0));
    }

    private static void jobsOnFuseline(Trial trial) {
        Job job = onFuseline(trial, trial.records() / JOBS);
        Stream.generate(job::start).limit(JOBS).toList().forEach(JobHandle::await);
    }

    private static void jobsOnFlink(Trial trial) throws Exception {
        var cluster = FlinkCluster.of(trial);
        var graphs = Stream.generate(() ->
                        onFlink(new FlinkJob(trial), trial.records() / JOBS).graph())
                .limit(JOBS)
                .toList();
        graphs.stream().map(cluster::submitJob).toList().forEach(CompletableFuture::join);
        for (var graph : graphs) {
            var unused = cluster.requestJobResult(graph.getJobID())
                    .get()
                    .toJobExecutionResult(SettingsSuite.class.getClassLoader());
        }
    }

    private static void checkpointsOnFuseline(Trial trial) throws IOException {
        onFuseline(trial, trial.records())
                .checkpointDirectory(trial.newFolder())
                .checkpointInterval(CHECKPOINT_INTERVAL)
                .run();
    }

    private static void checkpointsOnFlink(Trial trial) throws Exception {
        Map<String, String> settings = Map.of(
                "execution.checkpointing.interval",
                CHECKPOINT_INTERVAL.toMillis() + "ms",
                "execution.checkpointing.dir",
                trial.newFolder().toUri().toString());
        onFlink(new FlinkJob(trial, settings), trial.records()).run();
    }
}
