package dev.fuseline.flink.host;

import dev.fuseline.flink.exchange.Parcel;
import dev.fuseline.runtime.source.SourceDriver;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.apache.flink.api.connector.source.SourceReader;
import org.apache.flink.api.connector.source.SourceSplit;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.core.io.InputStatus;
import org.apache.flink.runtime.io.network.api.StopMode;
import org.apache.flink.runtime.state.StateInitializationContext;
import org.apache.flink.streaming.api.operators.SourceOperator;
import org.apache.flink.streaming.api.operators.StreamOperatorParameters;

/** The head of a Flink chain that starts with a source. Its splits are the {@link SourceDriver}'s, not Flink's. */
@SuppressWarnings("serial") // A factory makes it in the task manager.
final class SourceHead extends SourceOperator<Parcel, SourceSplit> {
    private final HostedSubtask subtask;

    SourceHead(StreamOperatorParameters<Parcel> parameters, HostedSubtask subtask) {
        super(
                parameters,
                context -> new Reader(subtask),
                event -> {},
                new SplitlessSource().getSplitSerializer(),
                WatermarkStrategy.noWatermarks(),
                parameters.getProcessingTimeService(),
                new Configuration(),
                "",
                false,
                parameters.getContainingTask().getCanEmitBatchOfRecords(),
                Map.of(),
                false,
                false);
        this.subtask = subtask;
    }

    @Override
    public void initializeState(StateInitializationContext context) throws Exception {
        super.initializeState(context);
        subtask.open(this, context.getRestoredCheckpointId());
    }

    @Override
    public void prepareSnapshotPreBarrier(long checkpoint) {
        subtask.snapshot(checkpoint);
    }

    @Override
    public CompletableFuture<Void> stop(StopMode mode) {
        subtask.stopSource(mode == StopMode.DRAIN);
        return super.stop(mode);
    }

    private record Reader(HostedSubtask subtask) implements SourceReader<Parcel, SourceSplit> {
        @Override
        public InputStatus pollNext(ReaderOutput<Parcel> output) {
            return subtask.feed();
        }

        @Override
        public CompletableFuture<Void> isAvailable() {
            return subtask.whenWorthFeeding();
        }

        @Override
        public void notifyCheckpointComplete(long checkpoint) {
            subtask.commit(checkpoint);
        }

        @Override
        public void close() {
            subtask.close();
        }

        @Override
        public List<SourceSplit> snapshotState(long checkpoint) {
            return List.of();
        }

        @Override
        public void start() {}

        @Override
        public void addSplits(List<SourceSplit> splits) {}

        @Override
        public void notifyNoMoreSplits() {}
    }
}
