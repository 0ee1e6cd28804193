package dev.fuseline.benchmarks.engines;

import com.hazelcast.function.FunctionEx;
import com.hazelcast.function.SupplierEx;
import com.hazelcast.jet.config.EdgeConfig;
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
import com.hazelcast.jet.pipeline.StreamStage;
import dev.fuseline.benchmarks.harness.Checksum;
import dev.fuseline.benchmarks.harness.Fold;
import dev.fuseline.benchmarks.harness.Generator;
import dev.fuseline.benchmarks.harness.Meter;
import dev.fuseline.benchmarks.harness.Trial;
import org.jspecify.annotations.Nullable;

/** One run on Jet's Pipeline API, with a distributed source and a sink that are both cooperative. */
public final class JetJob {
    /** Eight times the default, which is up to a third faster. */
    private static final int QUEUE_SIZE = 8192;

    private final Trial trial;
    private final Pipeline pipeline = Pipeline.create();
    private @Nullable FunctionEx<Object, Object> shuffleKey;

    public JetJob(Trial trial) {
        this.trial = trial;
    }

    /** Reads the trial's number of generated records. */
    public <T> BatchStage<T> read(Generator<T> generator) {
        long records = trial.records();
        return readFrom(() -> new Generating<>(records, generator, null));
    }

    /** Reads the trial's number of generated records, with their timestamps and watermarks. */
    public <T> StreamStage<T> read(Generator<T> generator, TimeOf<T> time) {
        long records = trial.records();
        SupplierEx<Processor> source = () -> new Generating<>(records, generator, time);
        ProcessorMetaSupplier sources = ProcessorMetaSupplier.of(trial.parallelism(), source);
        return pipeline.readFrom(Sources.<T>streamFromProcessorWithWatermarks("source", true, policy -> sources))
                .withNativeTimestamps(0);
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
                edge.setConfig(new EdgeConfig().setQueueSize(QUEUE_SIZE));
                if (shuffleKey != null && edge.getRoutingPolicy() == Edge.RoutingPolicy.PARTITIONED) {
                    edge.partitioned(shuffleKey, Partitioner.HASH_CODE);
                } else if (edge.getRoutingPolicy() == Edge.RoutingPolicy.UNICAST) {
                    // The source is balanced already, so each processor feeds just one other.
                    edge.local().isolated();
                }
            }
        }
        JetMember.of(trial).newJob(dag).join();
    }

    private static final class Generating<T> extends AbstractProcessor {
        private final long records;
        private final Generator<T> generator;
        private final @Nullable TimeOf<T> time;
        private long next;
        private int step;
        private long watermark;
        private @Nullable Object refused;

        Generating(long records, Generator<T> generator, @Nullable TimeOf<T> time) {
            this.records = records;
            this.generator = generator;
            this.time = time;
        }

        @Override
        protected void init(Context context) {
            next = context.globalProcessorIndex();
            step = context.totalParallelism();
        }

        @Override
        public boolean complete() {
            Meter.start();
            while (refused != null || next < records) {
                Object item = refused != null ? refused : nextItem();
                if (!tryEmit(item)) {
                    refused = item;
                    return false;
                }
                refused = null;
            }
            return true;
        }

        private Object nextItem() {
            T record = generator.at(next);
            if (time == null) {
                next += step;
                return record;
            }
            long timestamp = time.of(record);
            if (timestamp >= watermark + Generator.EVENT_MILLIS_PER_WATERMARK) {
                watermark = timestamp;
                return new Watermark(timestamp);
            }
            next += step;
            return JetEvent.jetEvent(timestamp, record);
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
