package dev.fuseline.benchmarks.engines;

import dev.fuseline.benchmarks.harness.Meter;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.flink.api.connector.source.Boundedness;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.api.connector.source.SourceReader;
import org.apache.flink.api.connector.source.SourceReaderContext;
import org.apache.flink.api.connector.source.SourceSplit;
import org.apache.flink.api.connector.source.SplitEnumerator;
import org.apache.flink.api.connector.source.SplitEnumeratorContext;
import org.apache.flink.core.io.InputStatus;
import org.apache.flink.core.io.SimpleVersionedSerializer;
import org.jspecify.annotations.Nullable;

/** The cheapest source that Flink allows: no splits and no stored position. Each subtask is polled until it ends. */
public abstract class FlinkSource<T> implements Source<T, SourceSplit, Boolean> {
    private static final long serialVersionUID = 1;

    /** One subtask's reader. */
    @FunctionalInterface
    public interface Poller<T> {
        /** Emits some records, and returns whether more may follow. */
        boolean poll(ReaderOutput<T> out) throws Exception;
    }

    protected abstract Poller<T> open(int subtask, int parallelism);

    @Override
    public final SourceReader<T, SourceSplit> createReader(SourceReaderContext context) {
        return new Reader<>(open(context.getIndexOfSubtask(), context.currentParallelism()));
    }

    @Override
    public final Boundedness getBoundedness() {
        return Boundedness.BOUNDED;
    }

    @Override
    public final SplitEnumerator<SourceSplit, Boolean> createEnumerator(SplitEnumeratorContext<SourceSplit> context) {
        return new NoSplits();
    }

    @Override
    public final SplitEnumerator<SourceSplit, Boolean> restoreEnumerator(
            SplitEnumeratorContext<SourceSplit> context, Boolean state) {
        return new NoSplits();
    }

    @Override
    public final SimpleVersionedSerializer<SourceSplit> getSplitSerializer() {
        return new Constant<>(() -> "none");
    }

    @Override
    public final SimpleVersionedSerializer<Boolean> getEnumeratorCheckpointSerializer() {
        return new Constant<>(true);
    }

    private record Reader<T>(Poller<T> poller) implements SourceReader<T, SourceSplit> {
        @Override
        public void start() {
            Meter.start();
        }

        @Override
        public InputStatus pollNext(ReaderOutput<T> out) throws Exception {
            return poller.poll(out) ? InputStatus.MORE_AVAILABLE : InputStatus.END_OF_INPUT;
        }

        @Override
        public List<SourceSplit> snapshotState(long checkpoint) {
            return List.of();
        }

        @Override
        public CompletableFuture<Void> isAvailable() {
            return CompletableFuture.completedFuture(null);
        }

        @Override
        public void addSplits(List<SourceSplit> splits) {}

        @Override
        public void notifyNoMoreSplits() {}

        @Override
        public void close() {}
    }

    private static final class NoSplits implements SplitEnumerator<SourceSplit, Boolean> {
        @Override
        public void start() {}

        @Override
        public void handleSplitRequest(int subtask, @Nullable String host) {}

        @Override
        public void addSplitsBack(List<SourceSplit> splits, int subtask) {}

        @Override
        public void addReader(int subtask) {}

        @Override
        public Boolean snapshotState(long checkpoint) {
            return true;
        }

        @Override
        public void close() {}
    }

    private record Constant<V>(V value) implements SimpleVersionedSerializer<V> {
        @Override
        public int getVersion() {
            return 1;
        }

        @Override
        public byte[] serialize(V unused) {
            return new byte[0];
        }

        @Override
        public V deserialize(int version, byte[] bytes) {
            return value;
        }
    }
}
