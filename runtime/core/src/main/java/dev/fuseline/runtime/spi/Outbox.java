package dev.fuseline.runtime.spi;

import dev.fuseline.plan.Partitioner;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;

/** Sorts the rows of one edge into a batch for each target, and sends those along the engine's route. */
public final class Outbox {
    // Has no room, so the check for a full batch also covers a target that has none yet.
    private static final Batch NONE = new Batch(0, 0, 0);

    private final Route route;
    private final boolean broadcast;
    private final boolean shuffle;
    private final int lanes;
    private final Batch[] open;
    private final long[] sentWatermarks;
    private long watermark = Long.MIN_VALUE;
    private int turn;
    private boolean pending;

    Outbox(Route route, int subtask) {
        this.route = route;
        Partitioner partitioner = route.partitioner();
        broadcast = partitioner == Partitioner.BROADCAST;
        shuffle = partitioner == Partitioner.SHUFFLE;
        lanes = broadcast || partitioner == Partitioner.GLOBAL ? 1 : route.targets();
        open = new Batch[broadcast ? 1 : route.targets()];
        Arrays.fill(open, NONE);
        sentWatermarks = new long[open.length];
        Arrays.fill(sentWatermarks, Long.MIN_VALUE);
        turn = subtask % lanes;
    }

    /** A batch with room for one more row, bound for the subtask that owns the key with this stable hash. */
    public Batch batchFor(int keyHash) {
        return withRoom(KeyGroups.owner(KeyGroups.ofHash(keyHash), lanes));
    }

    /** A batch with room for one more row, on an edge without a key. */
    public Batch nextBatch() {
        int target = turn;
        if (shuffle) {
            turn = ThreadLocalRandom.current().nextInt(lanes);
        } else {
            turn = target + 1 == lanes ? 0 : target + 1;
        }
        return withRoom(target);
    }

    /** Promises that no later row has this time or an earlier one. It leaves with the next batches. */
    public void advanceWatermark(long time) {
        if (time > watermark) {
            watermark = time;
            pending = true;
        }
    }

    boolean hasPending() {
        return pending;
    }

    /** Sends every row, and tells every target the watermark. */
    void flush() {
        if (!pending) {
            return;
        }
        pending = false;
        for (int target = 0; target < open.length; target++) {
            if (open[target] != NONE) {
                send(target, open[target], false);
            } else if (sentWatermarks[target] < watermark) {
                send(target, route.obtain(target), false);
            }
        }
    }

    private Batch withRoom(int target) {
        Batch batch = open[target];
        return batch.size == batch.capacity ? replace(target) : batch;
    }

    private Batch replace(int target) {
        if (open[target] != NONE) {
            send(target, open[target], true);
        }
        Batch batch = route.obtain(target);
        open[target] = batch;
        pending = true;
        return batch;
    }

    private void send(int target, Batch batch, boolean more) {
        open[target] = NONE;
        batch.watermark = watermark;
        sentWatermarks[target] = watermark;
        if (broadcast) {
            for (int other = route.targets() - 1; other > 0; other--) {
                Batch copy = route.obtain(other);
                copy.copyFrom(batch);
                route.send(other, copy);
            }
        }
        if (more) {
            route.sendWithMoreToCome(target, batch);
        } else {
            route.send(target, batch);
        }
    }
}
