package dev.fuseline.benchmarks.hand;

import java.util.Arrays;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;

/**
 * An all-to-all exchange that moves in rounds. In each round every sender sends one batch to every receiver, so a
 * round is also a watermark. Both sides know the number of rounds.
 */
public final class Shuffle {
    // Each channel is a blocking queue of full batches, with one of used batches that flows back. The batches in
    // circulation bound a channel, and a thread that has nothing to do parks at once.
    private static final int BATCHES_PER_CHANNEL = 16;

    private final int parallelism;
    private final Channel[][] channels;

    public Shuffle(int parallelism) {
        this.parallelism = parallelism;
        channels = new Channel[parallelism][parallelism];
        for (Channel[] fromOneSender : channels) {
            Arrays.setAll(fromOneSender, receiver -> new Channel());
        }
    }

    /** Returns the receiver of a key. Tables use other bits of the key's hash. */
    public int receiverOf(long key) {
        return (int) ((((key * 0xD6E8FEB86659FD93L) >>> 32) * parallelism) >>> 32);
    }

    /** Returns an empty batch for each receiver. */
    public Rows[] beginRound(int sender) throws InterruptedException {
        Rows[] batches = new Rows[parallelism];
        for (int receiver = 0; receiver < parallelism; receiver++) {
            batches[receiver] = channels[sender][receiver].used.take();
            batches[receiver].size = 0;
        }
        return batches;
    }

    public void send(int sender, Rows[] batches) {
        for (int receiver = 0; receiver < parallelism; receiver++) {
            channels[sender][receiver].full.add(batches[receiver]);
        }
    }

    /** Returns the next round's batch from each sender. */
    public Rows[] receive(int receiver) throws InterruptedException {
        Rows[] batches = new Rows[parallelism];
        for (int sender = 0; sender < parallelism; sender++) {
            batches[sender] = channels[sender][receiver].full.take();
        }
        return batches;
    }

    public void endRound(int receiver, Rows[] batches) {
        for (int sender = 0; sender < parallelism; sender++) {
            channels[sender][receiver].used.add(batches[sender]);
        }
    }

    private static final class Channel {
        final BlockingQueue<Rows> full = new ArrayBlockingQueue<>(BATCHES_PER_CHANNEL);
        final BlockingQueue<Rows> used = new ArrayBlockingQueue<>(BATCHES_PER_CHANNEL);

        Channel() {
            while (used.remainingCapacity() > 0) {
                used.add(new Rows());
            }
        }
    }
}
