package dev.fuseline.benchmarks.nexmark;

import static dev.fuseline.benchmarks.engines.FuselineJob.besideFlink;
import static dev.fuseline.benchmarks.harness.Engine.FLINK;
import static dev.fuseline.benchmarks.harness.Engine.FUSELINE;

import dev.fuseline.benchmarks.harness.Suite;
import dev.fuseline.benchmarks.harness.Workload;

/** Twelve Nexmark queries on Fuseline and Flink. */
public final class NexmarkSuite {
    private NexmarkSuite() {}

    public static Suite suite() {
        return Suite.of(
                "nexmark",
                besideFlink("q1", 30_000_000, n -> Q1Job.of(() -> new Q1(n)), Q1::onFlink),
                besideFlink("q2", 30_000_000, n -> Q2Job.of(() -> new Q2(n)), Q2::onFlink),
                besideFlink("q3", 6_000_000, n -> Q3Job.of(() -> new Q3(n)), Q3::onFlink),
                besideFlink("q4", 3_000_000, n -> Q4Job.of(() -> new Q4(n)), Q4::onFlink),
                besideFlink("q5", 2_000_000, n -> Q5Job.of(() -> new Q5(n)), Q5::onFlink),
                besideFlink("q7", 30_000_000, n -> Q7Job.of(() -> new Q7(n)), Q7::onFlink),
                besideFlink("q8", 2_000_000, n -> Q8Job.of(() -> new Q8(n)), Q8::onFlink),
                besideFlink("q11", 2_000_000, n -> Q11Job.of(() -> new Q11(n)), Q11::onFlink),
                Workload.of("q13", 20_000_000).on(FUSELINE, Q13::onFuseline).on(FLINK, Q13::onFlink),
                besideFlink("q15", 3_000_000, n -> Q15Job.of(() -> new Q15(n)), Q15::onFlink),
                besideFlink("q18", 1_000_000, n -> Q18Job.of(() -> new Q18(n)), Q18::onFlink),
                besideFlink("q19", 1_000_000, n -> Q19Job.of(() -> new Q19(n)), Q19::onFlink));
    }
}
