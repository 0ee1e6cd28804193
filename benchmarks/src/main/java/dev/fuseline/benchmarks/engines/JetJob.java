package dev.fuseline.benchmarks.engines;

import com.hazelcast.function.FunctionEx;
import com.hazelcast.function.SupplierEx;
import com.hazelcast.jet.core.AbstractProcessor;
import com.hazelcast.jet.core.DAG;
import com.hazelcast.jet.core.Edge;
import com.hazelcast.jet.core.Inbox;
import com.hazelcast.jet.core.Partitioner;
import com.hazelcast.jet.core.Processor;
import com.hazelcast.jet.core.ProcessorMetaSupplier;
import com.hazelcast.jet.core.Vertex;
import com.hazelcast.jet.core.Watermark;
import com.hazelcast.jet.impl.JetEvent;
import com.hazelcast.jet.pipeline.BatchStage;
import com.hazelcast.jet.pipeline.GeneralStage;
import com.hazelcast.jet.pipeline.Pipeline;
import com.hazelcast.jet.pipeline.Sinks;
import com.hazelcast.jet.pipeline.Sources;
import dev.fuseline.benchmarks.harness.Checksum;
import dev.fuseline.benchmarks.harness.Fold;
import dev.fuseline.benchmarks.harness.Generator;
import dev.fuseline.benchmarks.harness.Meter;
import dev.fuseline.benchmarks.harness.Trial;
import org.jspecify.annotations.Nullable;

/** One run on Jet's Pipeline API, with a distributed source and a sink that are both cooperative. */
public final class JetJob {
    private final Trial trial;
    private final Pipeline pipeline = Pipeline.create();
    private @Nullable FunctionEx<Object, Object> shuffleKey;

    public JetJob(Trial trial) {
        this.trial = trial;
    }

    /** Reads the trial's number of generated records. */
    public <T> BatchStage<T> read(Generator<T> generator) {
        long records = trial.records();
        return readFrom(() -> new Generating(records, generator));
    }

    public <T> BatchStage<T> readFrom(SupplierEx<Processor> source) {
        return pipeline.readFrom(
                Sources.batchFromProcessor("source", ProcessorMetaSupplier.of(trial.parallelism(), source)));
    }

    /** Partitions the job's one shuffle by the key's {@code hashCode}, where Jet would serialize each key. */
    public <T> JetJob shufflingBy(Class<T> type, FunctionEx<T, Object> key) {
        shuffleKey = item -> key.apply(type.cast(item instanceof JetEvent<?> event ? event.payload() : item));
        return this;
    }

    /** Ends the stage in a checksum and runs the job. */
    @SuppressWarnings("removal") // toDag is the only way to choose a partitioner under the Pipeline API.
    public <T> void run(GeneralStage<T> results, Fold<T> fold) throws Exception {
        SupplierEx<Processor> sink = () -> new Folding<>(fold);
        results.writeTo(Sinks.fromProcessor("sink", ProcessorMetaSupplier.of(trial.parallelism(), sink)));
        DAG dag = pipeline.toDag();
        for (Vertex vertex : dag) {
            for (Edge edge : dag.getInboundEdges(vertex.getName())) {
                if (shuffleKey != null && edge.getRoutingPolicy() == Edge.RoutingPolicy.PARTITIONED) {
                    edge.partitioned(shuffleKey, Partitioner.HASH_CODE);
                } else if (edge.getRoutingPolicy() == Edge.RoutingPolicy.UNICAST && edge.isLocal()) {
                    edge.isolated();
                }
            }
        }
        JetMember.of(trial).newJob(dag).join();
    }

    private static final class Generating extends AbstractProcessor {
        private final long records;
        private final Generator<?> generator;
        private long next;
        private int step;
        private @Nullable Object pending;

        Generating(long records, Generator<?> generator) {
            this.records = records;
            this.generator = generator;
        }

        @Override
        protected void init(Context context) {
            next = context.globalProcessorIndex();
            step = context.totalParallelism();
        }

        @Override
        public boolean complete() {
            Meter.start();
            for (; next < records; next += step) {
                Object record = pending != null ? pending : generator.at(next);
                if (!tryEmit(record)) {
                    pending = record;
                    return false;
                }
                pending = null;
            }
            return true;
        }
    }

    private static final class Folding<T> implements Processor {
        private final Checksum checksum = new Checksum();
        private final Fold<T> fold;

        Folding(Fold<T> fold) {
            this.fold = fold;
        }

        @Override
        public void process(int ordinal, Inbox inbox) {
            inbox.<T>drain(result -> fold.add(checksum, result));
        }

        @Override
        public boolean tryProcessWatermark(Watermark watermark) {
            return true;
        }

        @Override
        public boolean complete() {
            Meter.finish(checksum);
            return true;
        }
    }
}
