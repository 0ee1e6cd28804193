package dev.fuseline.benchmarks.harness;

import dev.fuseline.benchmarks.Suites;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Runs one workload on one engine, a whole job for each invocation. {@code benchmarks/run} sets the parameters. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@SuppressWarnings("NullAway.Init") // JMH calls begin() first.
public class JobBenchmark {
    @Param("chain")
    public String workload;

    @Param("fuseline")
    public String engine;

    @Param("1000000")
    public long records;

    @Param("2")
    public int parallelism;

    private Contender contender;
    private Trial trial;

    @Setup(Level.Trial)
    public void begin() throws IOException {
        contender = Suites.workload(workload).contender(engine);
        trial = new Trial(records, parallelism);
    }

    /** Keeps one job from paying for the garbage of the job before. */
    @Setup(Level.Invocation)
    public void collectGarbage() {
        System.gc();
    }

    @Benchmark
    public void job() throws Exception {
        OutcomeProfiler.add(trial.run(contender));
    }

    @TearDown(Level.Trial)
    public void end() throws Exception {
        trial.end();
    }
}
