package dev.fuseline.benchmarks.scale;

import static dev.fuseline.benchmarks.harness.Engine.FUSELINE;

import dev.fuseline.benchmarks.core.FuselineJobs;
import dev.fuseline.benchmarks.engines.FuselineJob;
import dev.fuseline.benchmarks.harness.Engine;
import dev.fuseline.benchmarks.harness.Heap;
import dev.fuseline.benchmarks.harness.Measure;
import dev.fuseline.benchmarks.harness.Suite;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.benchmarks.harness.Workload;
import dev.fuseline.runtime.Job;
import java.time.Duration;
import java.util.function.Function;

/** Time and memory at ten times the input, the keys and the parallelism, and with 500 times the slides. */
public final class ScaleSuite {
    private static final long RECORDS = 10_000_000;
    private static final int KEYS = 100_000;

    private ScaleSuite() {}

    public static Suite suite() {
        return Suite.of(
                "scale",
                sums("sums", RECORDS, KEYS),
                sums("sums-10x-input", 10 * RECORDS, KEYS),
                sums("sums-10x-keys", RECORDS, 10 * KEYS),
                sums("sums-10x-parallelism", RECORDS, KEYS).atParallelism(20),
                watched("sessions", RECORDS / 4, FuselineJobs::gapWindows),
                watched("sessions-10x-input", 10 * RECORDS / 4, FuselineJobs::gapWindows),
                slides(2),
                slides(1000));
    }

    /** The chain workload with and without chaining. */
    public static Suite fusion() {
        return Suite.of(
                "fusion",
                Workload.of("chain-or-not", 2 * RECORDS)
                        .on(new Engine("fuseline", "Chained", false), FuselineJob.of(FuselineJobs::chain))
                        .on(new Engine("unchained", "Unchained", false), FuselineJob.of(FuselineJobs::unchained)));
    }

    private static Workload sums(String name, long records, int keys) {
        return watched(name, records, trial -> FuselineJobs.balances(trial.records(), keys, 0));
    }

    private static Workload slides(int count) {
        Duration size = Slides.SLIDE.multipliedBy(count);
        return watched("slides-" + count, 2 * RECORDS, trial -> SlidesJob.of(() -> new Slides(trial.records(), size)));
    }

    private static Workload watched(String name, long records, Function<Trial, Job> job) {
        return Workload.of(name, records)
                .on(FUSELINE, Heap.watching(FuselineJob.of(job)))
                .measuring(Measure.THROUGHPUT, Heap.LIVE, Measure.ALLOCATION);
    }
}
