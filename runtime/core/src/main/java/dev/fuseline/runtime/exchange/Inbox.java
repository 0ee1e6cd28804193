package dev.fuseline.runtime.exchange;

import dev.fuseline.runtime.spi.Batch;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The receiving ends of one subtask's channels. It takes from them in turn, merges their watermarks and aligns their
 * barriers. Only the receiver's thread uses it, but for the methods that report.
 */
public final class Inbox {
    /** What an inbox delivers to. It is called once for each batch, never for each record. */
    public interface Receiver {
        void onBatch(int edge, Batch batch);

        /** The least watermark over the channels that carry event time has advanced. */
        void onWatermark(long watermark);

        /** Every channel has delivered this barrier, and nothing that follows it. */
        void onBarrier(Barrier barrier) throws Exception;

        /** Every channel has delivered its last batch. */
        void onEnd() throws Exception;
    }

    private static final class Lane {
        final Channel channel;
        final int edge;
        final String sender;
        final int number;
        boolean blocked;

        Lane(Channel channel, int edge, String sender, int number) {
            this.channel = channel;
            this.edge = edge;
            this.sender = sender;
            this.number = number;
        }
    }

    private final List<Lane> lanes = new ArrayList<>();
    private final Watermarks watermarks = new Watermarks();
    private int turn;
    private int blocked;
    private int ended;

    // Written by the receiver and read by others, for the job's status.
    private volatile long watermark = Long.MIN_VALUE;
    private volatile int holder = Watermarks.NO_HOLDER;
    private volatile long records;

    /** Adds a channel, before the receiver starts. {@code sender} names the subtask at its other end. */
    public void add(Channel channel, int edge, boolean timed, String sender) {
        lanes.add(new Lane(channel, edge, sender, watermarks.add(timed)));
        holder = watermarks.holder();
    }

    /** Delivers one batch or marker. Returns false if no channel has any that may be taken now. */
    public boolean deliverNext(Receiver receiver) throws Exception {
        for (int left = lanes.size(); left > 0; left--) {
            Lane lane = lanes.get(turn);
            turn = turn + 1 == lanes.size() ? 0 : turn + 1;
            Object element = lane.blocked ? null : lane.channel.poll();
            if (element == null) {
                continue;
            }
            if (element instanceof Batch batch) {
                deliver(lane, batch, receiver);
            } else if (element instanceof Barrier barrier) {
                align(lane, barrier, receiver);
            } else {
                advance(lane, Long.MAX_VALUE, receiver);
                if (++ended == lanes.size()) {
                    receiver.onEnd();
                }
            }
            return true;
        }
        return false;
    }

    public long watermark() {
        return watermark;
    }

    /** The sender whose watermark is the least, or null if none holds it back. */
    public @Nullable String watermarkHolder() {
        int lane = holder;
        return lane == Watermarks.NO_HOLDER ? null : lanes.get(lane).sender;
    }

    /** The rows delivered so far. */
    public long records() {
        return records;
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // One thread writes.
    private void deliver(Lane lane, Batch batch, Receiver receiver) {
        long time = batch.watermark;
        int rows = batch.size;
        long start = System.nanoTime();
        if (rows > 0) {
            receiver.onBatch(lane.edge, batch);
            records += rows;
        }
        lane.channel.release(batch);
        advance(lane, time, receiver);
        if (rows > 0) {
            lane.channel.took(rows, System.nanoTime() - start);
        }
    }

    private void advance(Lane lane, long time, Receiver receiver) {
        boolean advanced = watermarks.advance(lane.number, time);
        holder = watermarks.holder();
        if (advanced) {
            watermark = watermarks.least();
            receiver.onWatermark(watermarks.least());
        }
    }

    private void align(Lane lane, Barrier barrier, Receiver receiver) throws Exception {
        lane.blocked = true;
        if (++blocked < lanes.size()) {
            return;
        }
        blocked = 0;
        for (Lane each : lanes) {
            each.blocked = false;
        }
        receiver.onBarrier(barrier);
    }
}
