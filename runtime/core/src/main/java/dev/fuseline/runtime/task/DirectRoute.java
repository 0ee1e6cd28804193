package dev.fuseline.runtime.task;

import dev.fuseline.plan.Partitioner;
import dev.fuseline.plan.StreamEdge;
import dev.fuseline.runtime.spi.Batch;
import dev.fuseline.runtime.spi.FusedTask;
import dev.fuseline.runtime.spi.Route;
import dev.fuseline.runtime.spi.RowLayout;

/** An edge that the launch chained: it hands each batch to the next task on the same thread. */
final class DirectRoute implements Route {
    // Small enough to stay in the first-level cache between the two tasks.
    private static final int ROWS = 256;

    private final StreamEdge edge;
    private final FusedTask next;
    private final Batch batch;
    private long watermark = Long.MIN_VALUE;

    DirectRoute(StreamEdge edge, RowLayout layout, FusedTask next) {
        this.edge = edge;
        this.next = next;
        this.batch = new Batch(ROWS, layout.words(), layout.refs().size());
    }

    @Override
    public Partitioner partitioner() {
        return Partitioner.FORWARD;
    }

    @Override
    public int targets() {
        return 1;
    }

    @Override
    public Batch obtain(int target) {
        return batch;
    }

    @Override
    public void send(int target, Batch full) {
        long time = full.watermark;
        if (full.size > 0) {
            next.process(edge.id(), full);
        }
        full.clear();
        advanceWatermark(time);
    }

    void advanceWatermark(long time) {
        if (edge.timed() && time > watermark) {
            watermark = time;
            next.advanceWatermark(time);
        }
    }
}
