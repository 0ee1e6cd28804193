package dev.fuseline.io;

import java.util.List;
import java.util.concurrent.BlockingQueue;

/** What an application puts into a queue. A split's offset counts the records taken. */
final class QueueInput<T> implements Input<T> {
    private final BlockingQueue<? extends T> queue;

    QueueInput(BlockingQueue<? extends T> queue) {
        this.queue = queue;
    }

    @Override
    public List<Split> splits(Context<T> context) {
        return List.of(Split.of("queue"));
    }

    @Override
    public Reader<T> open(Split split, Context<T> context) {
        return new Reader<>() {
            private long taken = split.offset();
            private boolean caughtUp;

            @Override
            public Status read(Chunk<T> out) throws InterruptedException {
                if (caughtUp) {
                    out.add(queue.take());
                    taken++;
                }
                caughtUp = !take(out, out.room());
                return caughtUp ? Status.CAUGHT_UP : Status.MORE;
            }

            @Override
            public void drain(Chunk<T> out) {
                take(out, queue.size());
            }

            @Override
            public Split position() {
                return split.at(taken);
            }

            /** Whether the queue had that many. */
            private boolean take(Chunk<T> out, int count) {
                for (int i = 0; i < count; i++) {
                    T record = queue.poll();
                    if (record == null) {
                        return false;
                    }
                    out.add(record);
                    taken++;
                }
                return true;
            }
        };
    }

    @Override
    public boolean bounded() {
        return false;
    }

    @Override
    public boolean replayable() {
        return false;
    }

    @Override
    public boolean portable() {
        return false;
    }

    @Override
    public String describe() {
        return "a queue";
    }
}
