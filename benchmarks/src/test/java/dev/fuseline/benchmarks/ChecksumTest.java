package dev.fuseline.benchmarks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.fuseline.benchmarks.harness.Engine;
import dev.fuseline.benchmarks.harness.Outcome;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.benchmarks.harness.Workload;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;

/** Every engine must give the same results, so that the benchmarks compare like with like. */
class ChecksumTest {
    private final List<Trial> trials = new ArrayList<>();

    @AfterEach
    void endTrials() throws Exception {
        for (Trial trial : trials) {
            trial.end();
        }
    }

    @TestFactory
    Stream<DynamicTest> enginesAgreeOnTinyInputs() throws IOException {
        return compare(30_001, 2, "core", "nexmark", "wide", "checkpoints");
    }

    /** Enough records for windows to close and state to expire on the way. */
    @Tag("soak")
    @TestFactory
    Stream<DynamicTest> enginesAgreeOnLargerInputs() throws IOException {
        return compare(1_200_001, 3, "core", "nexmark", "wide", "settings", "fusion", "on-flink");
    }

    @Tag("soak")
    @TestFactory
    Stream<DynamicTest> pacedJobsAndWholeProcessesAgree() throws IOException {
        return compare(10_000, 2, "latency", "startup", "files");
    }

    /** The workloads share one trial, and with it one Flink cluster and one Jet member. */
    private Stream<DynamicTest> compare(long records, int parallelism, String... suites) throws IOException {
        Trial trial = new Trial(records, parallelism);
        trials.add(trial);
        return Stream.of(suites)
                .flatMap(suite -> Suites.named(suite).stream())
                .map(workload -> dynamicTest(workload.name(), () -> compare(workload, trial)));
    }

    private static void compare(Workload workload, Trial trial) throws Exception {
        List<Engine> engines = workload.engines();
        Outcome expected = trial.run(workload.contender(engines.get(0).id()));
        assertTrue(expected.results() > 0, workload.name() + " gave no results");
        for (Engine engine : engines.subList(1, engines.size())) {
            Outcome outcome = trial.run(workload.contender(engine.id()));
            assertEquals(expected.fingerprint(), outcome.fingerprint(), workload.name() + " on " + engine.id());
        }
    }
}
