package dev.fuseline.benchmarks.onflink;

import dev.fuseline.benchmarks.core.FlinkJobs;
import dev.fuseline.benchmarks.core.FuselineJobs;
import dev.fuseline.benchmarks.engines.FlinkCluster;
import dev.fuseline.benchmarks.engines.FuselineJob;
import dev.fuseline.benchmarks.harness.Contender;
import dev.fuseline.benchmarks.harness.Engine;
import dev.fuseline.benchmarks.harness.Suite;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.benchmarks.harness.Workload;
import dev.fuseline.flink.LocalFlink;
import dev.fuseline.runtime.Job;
import java.util.function.Function;
import org.apache.flink.configuration.Configuration;

/** The seven core pipelines hosted on Flink, beside the same jobs in tuned DataStream code on the same cluster. */
public final class OnFlinkSuite {
    private static final Engine HOSTED = new Engine("hosted", "Fuseline on Flink", false);

    private OnFlinkSuite() {}

    public static Suite suite() {
        return Suite.of(
                "on-flink",
                workload("chain", 50_000_000, FuselineJobs::chain, FlinkJobs::chain),
                workload("word-count", 1_000_000, FuselineJobs::wordCount, FlinkJobs::wordCount),
                workload("word-totals", 1_000_000, FuselineJobs::wordTotals, FlinkJobs::wordTotals),
                workload("ad-campaigns", 20_000_000, FuselineJobs::adCampaigns, FlinkJobs::adCampaigns),
                workload("many-keys", 8_000_000, FuselineJobs::manyKeys, FlinkJobs::manyKeys),
                workload("sliding", 10_000_000, FuselineJobs::sliding, FlinkJobs::sliding),
                workload("gap-windows", 2_000_000, FuselineJobs::gapWindows, FlinkJobs::gapWindows));
    }

    private static Workload workload(String name, long records, Function<Trial, Job> job, Contender dataStream) {
        return Workload.of("hosted-" + name, records)
                .on(
                        HOSTED,
                        trial -> LocalFlink.on(FlinkCluster.of(trial), new Configuration())
                                .submit(FuselineJob.prepare(job.apply(trial), trial))
                                .await())
                .on(Engine.FLINK, dataStream);
    }
}
