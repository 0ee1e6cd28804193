package dev.fuseline.runtime.exchange;

import dev.fuseline.runtime.spi.Batch;
import org.jspecify.annotations.Nullable;

/** A bounded queue of batches from one subtask to one other. */
public final class Channel {
    /*
     * One thread sends and one receives. Batches go out through `queue` and come back, emptied, through `spares`, so a
     * steady stream allocates nothing. A batch counts against the bound until the receiver has released it.
     *
     * Barriers and the end marker share the queue, for order, but not the bound: a sender never waits to pass a barrier
     * on. A job has one checkpoint under way at a time and a channel ends once, so two extra places are enough.
     *
     * The receiver also chooses the size of the batches. They start small and grow while it gets through them quickly.
     * Behind a slow receiver they shrink, so that a barrier or a stop never queues behind minutes of work.
     */

    /** Follows a channel's last batch. Barriers may still come after it. */
    static final Object END = new Object();

    private static final int MARKERS = 2;

    private final int depth;
    private final int mask;
    private final @Nullable Object[] queue;
    private final @Nullable Batch[] spares;
    private final Signal receiver;
    private final Signal sender;
    private final Pace pace;

    // Written by the sender. Its store publishes the element before it; the load in poll() is the other half.
    private volatile long tail;
    // Written by the receiver. Its store publishes the spare before it; the load in takeSpare() is the other half.
    private volatile long released;
    // Written by the sender before it sleeps: the value of `released` that is worth waking it for.
    private volatile long wakeSenderAt = Long.MAX_VALUE;
    // Written by the receiver.
    private volatile int batchRows;

    // The sender's own.
    private long sent;
    private long sparesTaken;

    // The receiver's own.
    private long head;

    /**
     * Joins two subtasks.
     *
     * @param depth the most batches that are queued or being processed
     * @param sender what the sender waits on when the channel is full
     * @param receiver what the receiver waits on when it has no input
     */
    public Channel(int depth, int maxRows, Signal sender, Signal receiver) {
        this.depth = depth;
        int places = Integer.highestOneBit(depth + MARKERS - 1) * 2;
        this.mask = places - 1;
        this.queue = new Object[places];
        this.spares = new Batch[places];
        this.sender = sender;
        this.receiver = receiver;
        this.pace = new Pace(maxRows);
        this.batchRows = pace.size();
    }

    /** How many rows the receiver would like in a batch. */
    int batchRows() {
        return batchRows;
    }

    @Nullable
    Batch takeSpare() {
        if (sparesTaken == released) {
            return null;
        }
        int place = (int) sparesTaken++ & mask;
        Batch spare = spares[place];
        spares[place] = null;
        return spare;
    }

    /** Queues a batch, after waiting for room. If more will follow, the receiver sleeps on until there are several. */
    void send(Batch batch, boolean more) {
        if (sent - released >= depth) {
            awaitRoom();
        }
        sent++;
        enqueue(batch);
        if (!more || sent - released >= depth / 2) {
            receiver.raise();
        }
    }

    /** Queues a barrier or the end marker. */
    void append(Object element) {
        enqueue(element);
        receiver.raise();
    }

    private void enqueue(Object element) {
        long place = tail;
        queue[(int) place & mask] = element;
        tail = place + 1;
    }

    // Waiting until half the channel is free, and not one place, saves most of the thread switches.
    private void awaitRoom() {
        long wanted = sent - depth / 2;
        wakeSenderAt = wanted;
        sender.clear();
        while (released < wanted) {
            sender.await(Signal.FOREVER);
            sender.clear();
        }
        wakeSenderAt = Long.MAX_VALUE;
    }

    @Nullable
    Object poll() {
        if (head == tail) {
            return null;
        }
        int place = (int) head++ & mask;
        Object element = queue[place];
        queue[place] = null;
        return element;
    }

    /** Learns how long the receiver took over a batch, and over the windows and timers that its watermark fired. */
    void took(int rows, long nanos) {
        if (pace.adjust(rows, nanos)) {
            batchRows = pace.size();
        }
    }

    /** Gives back a batch that has been processed. */
    void release(Batch batch) {
        batch.clear();
        long count = released;
        spares[(int) count & mask] = batch;
        released = count + 1;
        if (count + 1 >= wakeSenderAt) {
            sender.raise();
        }
    }
}
