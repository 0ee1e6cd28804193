package dev.fuseline.testing;

import dev.fuseline.plan.JobEdge;
import dev.fuseline.plan.Partitioner;
import dev.fuseline.runtime.spi.Batch;
import dev.fuseline.runtime.spi.Route;
import dev.fuseline.runtime.spi.RowLayout;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/** One subtask's way along an edge: an unbounded queue to each subtask that reads it. */
final class Wire implements Route {
    /** The batches on their way from one subtask to another, in order. */
    static final class Channel {
        final int edge;
        final boolean timed;
        final Queue<Batch> batches = new ArrayDeque<>();
        private final Queue<Batch> spare;

        /** The sender has finished, so nothing follows the queued batches. */
        boolean closed;

        /** The receiver has seen that. */
        boolean ended;

        private Channel(JobEdge edge, Queue<Batch> spare) {
            this.edge = edge.streamEdge().id();
            this.timed = edge.streamEdge().timed();
            this.spare = spare;
        }

        boolean hasNews() {
            return !batches.isEmpty() || (closed && !ended);
        }

        void recycle(Batch batch) {
            batch.clear();
            spare.add(batch);
        }
    }

    private final JobEdge edge;
    private final RowLayout layout;
    private final int batchSize;
    private final List<Channel> channels = new ArrayList<>();
    private final Queue<Batch> spare = new ArrayDeque<>();

    Wire(JobEdge edge, RowLayout layout, int batchSize) {
        this.edge = edge;
        this.layout = layout;
        this.batchSize = batchSize;
    }

    /** Adds the channel to the next target. */
    Channel addChannel() {
        Channel channel = new Channel(edge, spare);
        channels.add(channel);
        return channel;
    }

    void close() {
        for (Channel channel : channels) {
            channel.closed = true;
        }
    }

    @Override
    public Partitioner partitioner() {
        return edge.partitioner();
    }

    @Override
    public int targets() {
        return channels.size();
    }

    @Override
    public Batch obtain(int target) {
        Batch batch = spare.poll();
        return batch != null
                ? batch
                : new Batch(batchSize, layout.words(), layout.refs().size());
    }

    @Override
    public void send(int target, Batch batch) {
        channels.get(target).batches.add(batch);
    }
}
