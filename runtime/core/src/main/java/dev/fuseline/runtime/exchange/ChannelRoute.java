package dev.fuseline.runtime.exchange;

import dev.fuseline.plan.Partitioner;
import dev.fuseline.runtime.spi.Batch;
import dev.fuseline.runtime.spi.Memory;
import dev.fuseline.runtime.spi.Route;

/** The sending end of one edge in one subtask: a channel to each target. Only the sender's thread uses it. */
public final class ChannelRoute implements Route {
    private final Partitioner partitioner;
    private final Channel[] channels;
    private final int words;
    private final int refs;
    private final Memory memory;

    // A broadcast copies the batch of target 0 into one for each other target, so those must be as large.
    private int broadcastRows;
    // Read by other threads, for the job's status.
    private volatile long records;

    public ChannelRoute(Partitioner partitioner, Channel[] channels, int words, int refs, Memory memory) {
        this.partitioner = partitioner;
        this.channels = channels;
        this.words = words;
        this.refs = refs;
        this.memory = memory;
    }

    /** What one row takes in a batch, without the objects that it refers to. */
    public static int rowBytes(int words, int refs) {
        return Math.max(1, (words + refs) * Long.BYTES);
    }

    @Override
    public Partitioner partitioner() {
        return partitioner;
    }

    @Override
    public int targets() {
        return channels.length;
    }

    @Override
    public Batch obtain(int target) {
        int rows = rowsFor(target);
        Batch spare = channels[target].takeSpare();
        if (spare != null && spare.capacity == rows) {
            return spare;
        }
        memory.adjust((long) (rows - (spare == null ? 0 : spare.capacity)) * rowBytes(words, refs));
        return new Batch(rows, words, refs);
    }

    @Override
    public void send(int target, Batch batch) {
        send(target, batch, false);
    }

    @Override
    public void sendWithMoreToCome(int target, Batch batch) {
        send(target, batch, true);
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // One thread writes.
    private void send(int target, Batch batch, boolean more) {
        records += batch.size;
        channels[target].send(batch, more);
    }

    /** Passes a barrier to every target, without waiting. */
    public void sendBarrier(Barrier barrier) {
        for (Channel channel : channels) {
            channel.append(barrier);
        }
    }

    /** Tells every target that no batch follows, without waiting. */
    public void sendEnd() {
        for (Channel channel : channels) {
            channel.append(Channel.END);
        }
    }

    /** The rows sent so far. */
    public long records() {
        return records;
    }

    private int rowsFor(int target) {
        if (partitioner != Partitioner.BROADCAST) {
            return channels[target].batchRows();
        }
        if (target == 0) {
            broadcastRows = Integer.MAX_VALUE;
            for (Channel channel : channels) {
                broadcastRows = Math.min(broadcastRows, channel.batchRows());
            }
        }
        return broadcastRows;
    }
}
