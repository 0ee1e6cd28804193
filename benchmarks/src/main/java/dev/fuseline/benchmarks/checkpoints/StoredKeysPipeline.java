package dev.fuseline.benchmarks.checkpoints;

import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Parallelism;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Sum;
import dev.fuseline.Transform;
import dev.fuseline.benchmarks.core.Payments.Payment;
import dev.fuseline.benchmarks.harness.Meter;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobHandle;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;

/** The stored keys workload on Fuseline. */
@Pipeline
final class StoredKeysPipeline {
    record Balance(long account, long total) {}

    private final boolean resumed;
    private final transient StoredKeys.Feed feed;

    StoredKeysPipeline(long accounts, boolean resumed) {
        this.resumed = resumed;
        this.feed = new StoredKeys.Feed(accounts, resumed);
    }

    static void storeAndRestore(Trial trial) throws Exception {
        Path checkpoints = trial.newFolder();
        JobHandle first = job(trial, checkpoints, false).start();
        StoredKeys.awaitFilled(trial.records(), () -> first.state().hasEnded());
        first.stop();
        Meter.figure(StoredKeys.CHECKPOINT, first.await().status().checkpoints().lastNanos() / 1e6);

        System.gc();
        long start = System.nanoTime();
        job(trial, checkpoints, true).run();
        StoredKeys.reportRestore(start);
    }

    @Source
    @Parallelism(1)
    boolean payments(Consumer<Payment> out) {
        return feed.poll(out);
    }

    @Transform
    @KeyBy("account")
    Balance balances(@Key long account, @Sum("amount") long total) {
        return new Balance(account, total);
    }

    @Sink
    void take(Balance balance) {
        StoredKeys.take(balance.account(), balance.total(), resumed);
    }

    private static Job job(Trial trial, Path checkpoints, boolean resumed) {
        return StoredKeysPipelineJob.of(() -> new StoredKeysPipeline(trial.records(), resumed))
                .parallelism(trial.parallelism())
                .checkpointDirectory(checkpoints)
                .checkpointInterval(Duration.ofHours(1))
                .notices(notice -> {});
    }
}
