package dev.fuseline.benchmarks.engines;

import dev.fuseline.benchmarks.harness.Checksum;
import dev.fuseline.benchmarks.harness.Fold;
import dev.fuseline.benchmarks.harness.Generator;
import dev.fuseline.benchmarks.harness.Meter;
import dev.fuseline.benchmarks.harness.Trial;
import java.util.Map;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.sink2.SinkWriter;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.runtime.jobgraph.JobGraph;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.jspecify.annotations.Nullable;

/** One run on tuned Flink: object reuse on, generic types refused, state on the heap. */
public final class FlinkJob {
    private final Trial trial;
    private final StreamExecutionEnvironment environment;

    public FlinkJob(Trial trial) {
        this(trial, Map.of());
    }

    /** Starts a job with further Flink settings. */
    public FlinkJob(Trial trial, Map<String, String> furtherSettings) {
        Configuration settings = new Configuration();
        settings.setString("pipeline.object-reuse", "true");
        settings.setString("pipeline.generic-types", "false");
        settings.setString("state.backend.type", "hashmap");
        settings.setString("restart-strategy.type", "none");
        furtherSettings.forEach(settings::setString);
        this.trial = trial;
        this.environment = new StreamExecutionEnvironment(settings);
        environment.setParallelism(trial.parallelism());
    }

    public StreamExecutionEnvironment environment() {
        return environment;
    }

    /** Reads the trial's number of generated records, without event time. */
    public <T> DataStream<T> read(Generator<T> generator, TypeInformation<T> type) {
        return read(trial.records(), generator, null, type);
    }

    /** Reads the trial's number of generated records, with their timestamps and watermarks. */
    public <T> DataStream<T> read(Generator<T> generator, TimeOf<T> time, TypeInformation<T> type) {
        return read(trial.records(), generator, time, type);
    }

    public <T> DataStream<T> read(
            long records, Generator<T> generator, @Nullable TimeOf<T> time, TypeInformation<T> type) {
        return read(new FlinkGenerator<>(records, generator, time), type);
    }

    public <T> DataStream<T> read(FlinkSource<T> source, TypeInformation<T> type) {
        return environment.fromSource(source, WatermarkStrategy.noWatermarks(), "source", type);
    }

    /** Ends the stream in a checksum. */
    public <T> FlinkJob fold(DataStream<T> results, Fold<T> fold) {
        Sink<T> sink = context -> new FoldingWriter<>(fold);
        results.sinkTo(sink).setParallelism(results.getParallelism());
        return this;
    }

    /** Ends the stream in a checksum and runs the job. */
    public <T> void run(DataStream<T> results, Fold<T> fold) throws Exception {
        fold(results, fold).run();
    }

    public void run() throws Exception {
        FlinkCluster.of(trial).executeJobBlocking(graph());
    }

    public JobGraph graph() {
        return environment.getStreamGraph().getJobGraph();
    }

    private static final class FoldingWriter<T> implements SinkWriter<T> {
        private final Checksum checksum = new Checksum();
        private final Fold<T> fold;

        FoldingWriter(Fold<T> fold) {
            this.fold = fold;
        }

        @Override
        public void write(T result, Context context) {
            fold.add(checksum, result);
        }

        @Override
        public void flush(boolean endOfInput) {
            if (endOfInput) {
                Meter.finish(checksum);
            }
        }

        @Override
        public void close() {}
    }
}
