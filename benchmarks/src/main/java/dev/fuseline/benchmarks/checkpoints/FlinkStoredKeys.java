package dev.fuseline.benchmarks.checkpoints;

import dev.fuseline.benchmarks.engines.FlinkCluster;
import dev.fuseline.benchmarks.engines.FlinkJob;
import dev.fuseline.benchmarks.engines.FlinkSource;
import dev.fuseline.benchmarks.harness.Meter;
import dev.fuseline.benchmarks.harness.Trial;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.Future;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.runtime.jobgraph.JobGraph;
import org.apache.flink.runtime.jobgraph.SavepointRestoreSettings;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;

/** The stored keys workload on Flink's heap backend, with checkpoints in local files. */
final class FlinkStoredKeys {
    // The restore is timed from here, which leaves out the submission of the job.
    private static volatile long sourceOpenedAt;

    private FlinkStoredKeys() {}

    static void storeAndRestore(Trial trial) throws Exception {
        MiniCluster cluster = FlinkCluster.of(trial);
        JobGraph first = graph(trial, false);
        cluster.submitJob(first).get();
        Future<?> end = cluster.requestJobResult(first.getJobID());
        StoredKeys.awaitFilled(trial.records(), end::isDone);
        long start = System.nanoTime();
        String checkpoint = cluster.triggerCheckpoint(first.getJobID()).get();
        Meter.figure(StoredKeys.CHECKPOINT, (System.nanoTime() - start) / 1e6);
        cluster.cancelJob(first.getJobID()).get();
        end.get();

        JobGraph second = graph(trial, true);
        second.setSavepointRestoreSettings(SavepointRestoreSettings.forPath(checkpoint, false));
        System.gc();
        cluster.executeJobBlocking(second);
        StoredKeys.reportRestore(sourceOpenedAt);
    }

    private static JobGraph graph(Trial trial, boolean resumed) throws IOException {
        // With compression the restore is over ten times as fast, and the checkpoint no slower.
        Map<String, String> checkpointing = Map.of(
                "execution.checkpointing.interval", "24h",
                "execution.checkpointing.dir", trial.newFolder().toUri().toString(),
                "execution.checkpointing.snapshot-compression", "true",
                "execution.checkpointing.write-buffer-size", "262144",
                "execution.checkpointing.externalized-checkpoint-retention", "RETAIN_ON_CANCELLATION");
        FlinkJob job = new FlinkJob(trial, resumed ? Map.of() : checkpointing);
        job.read(new Feed(trial.records(), resumed), Types.<Tuple2<Long, Long>>TUPLE(Types.LONG, Types.LONG))
                .keyBy(payment -> payment.f0, Types.LONG)
                .process(new Balances(resumed), Types.LONG);
        return job.graph();
    }

    private static final class Feed extends FlinkSource<Tuple2<Long, Long>> {
        private static final long serialVersionUID = 1;

        private final long accounts;
        private final boolean resumed;

        Feed(long accounts, boolean resumed) {
            this.accounts = accounts;
            this.resumed = resumed;
        }

        @Override
        protected Poller<Tuple2<Long, Long>> open(int subtask, int parallelism) {
            sourceOpenedAt = System.nanoTime();
            StoredKeys.Feed feed = new StoredKeys.Feed(subtask == 0 ? accounts : 0, resumed);
            return out -> feed.poll(payment -> out.collect(Tuple2.of(payment.account(), payment.amount())));
        }
    }

    private static final class Balances extends KeyedProcessFunction<Long, Tuple2<Long, Long>, Long> {
        private static final long serialVersionUID = 1;

        private final boolean resumed;

        @SuppressWarnings("NullAway.Init")
        private transient ValueState<Long> balance;

        Balances(boolean resumed) {
            this.resumed = resumed;
        }

        @Override
        public void open(OpenContext context) {
            balance = getRuntimeContext().getState(new ValueStateDescriptor<>("balance", Types.LONG));
        }

        @Override
        public void processElement(Tuple2<Long, Long> payment, Context context, Collector<Long> out)
                throws IOException {
            Long before = balance.value();
            long total = (before == null ? 0 : before) + payment.f1;
            balance.update(total);
            StoredKeys.take(payment.f0, total, resumed);
        }
    }
}
