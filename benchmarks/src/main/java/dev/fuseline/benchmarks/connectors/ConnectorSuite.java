package dev.fuseline.benchmarks.connectors;

import static dev.fuseline.benchmarks.harness.Engine.FUSELINE;
import static dev.fuseline.benchmarks.harness.Engine.HAND;

import dev.fuseline.benchmarks.engines.FuselineJob;
import dev.fuseline.benchmarks.harness.Checksum;
import dev.fuseline.benchmarks.harness.Meter;
import dev.fuseline.benchmarks.harness.Suite;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.benchmarks.harness.Workload;
import dev.fuseline.io.Output;
import dev.fuseline.runtime.Job;
import dev.fuseline.servers.LocalPostgres;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Reading and writing real servers on this machine. The inserts are left out where PostgreSQL is not installed. */
public final class ConnectorSuite {
    /** How often Fuseline takes a checkpoint, and a bare loop commits its transaction. */
    static final Duration COMMIT_INTERVAL = Duration.ofSeconds(1);

    // Every trial has a new broker, whose JIT needs this long.
    private static final int WARM_UPS = 7;
    private static final int ITERATIONS = 5;

    private ConnectorSuite() {}

    public static Suite suite() {
        List<Workload> workloads = new ArrayList<>();
        workloads.add(Workload.of("kafka-read", 3_000_000)
                .on(FUSELINE, KafkaJobs::read)
                .on(HAND, KafkaLoops::read)
                .runs(WARM_UPS, ITERATIONS));
        for (boolean checkpoints : new boolean[] {false, true}) {
            workloads.add(Workload.of(checkpoints ? "kafka-write-transactions" : "kafka-write", 1_500_000)
                    .on(FUSELINE, trial -> KafkaJobs.write(trial, checkpoints))
                    .on(HAND, trial -> KafkaLoops.write(trial, checkpoints))
                    .runs(WARM_UPS, ITERATIONS));
        }
        if (LocalPostgres.isInstalled()) {
            for (boolean checkpoints : new boolean[] {false, true}) {
                workloads.add(Workload.of(checkpoints ? "jdbc-insert-checkpoints" : "jdbc-insert", 500_000)
                        .on(FUSELINE, trial -> Inserts.onFuseline(trial, checkpoints))
                        .on(HAND, Inserts::byHand)
                        .runs(3, ITERATIONS));
            }
        }
        return Suite.of("connectors", workloads.toArray(new Workload[0]));
    }

    /** Runs a job that writes, and stops the clock only when it has ended, after its last commit. */
    static void write(Job job, Trial trial, boolean checkpoints) throws IOException {
        Job prepared = FuselineJob.prepare(job, trial);
        if (checkpoints) {
            prepared = prepared.checkpointDirectory(trial.newFolder()).checkpointInterval(COMMIT_INTERVAL);
        }
        prepared.run();
        Meter.finish(new Checksum());
    }

    /** The same output, which starts the clock before a writer makes its client, as the bare loops do. */
    static <T> Output<T> timed(Output<T> output) {
        return new Output<>() {
            @Override
            public void check(Context<T> context) throws Exception {
                output.check(context);
            }

            @Override
            public Writer<T> open(Context<T> context) throws Exception {
                Meter.start();
                return output.open(context);
            }
        };
    }
}
