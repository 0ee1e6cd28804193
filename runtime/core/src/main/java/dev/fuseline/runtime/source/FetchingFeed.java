package dev.fuseline.runtime.source;

import dev.fuseline.io.Input;
import dev.fuseline.io.Split;
import java.util.ArrayDeque;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** A split whose reader may block, and so runs on a thread of its own, a few chunks ahead of the task. */
final class FetchingFeed extends Feed implements Runnable {
    /*
     * The fetcher fills portions and queues them; the task takes them and hands them back. Both hold the lock for that
     * only. A stop interrupts the fetcher, which then queues what its reader drains. A read that ignores interrupts, as
     * one from standard input does, has taken nothing yet, so after a grace period it is left behind on its daemon
     * thread.
     */
    private static final int AHEAD = 2;
    private static final long GRACE_MILLIS = 500;
    private static final long LONGEST_PAUSE_NANOS = 10_000_000;

    private final Thread thread;
    private final Object lock = new Object();
    private final ArrayDeque<Portion> filled = new ArrayDeque<>(); // guarded by lock
    private final ArrayDeque<Portion> free = new ArrayDeque<>(); // guarded by lock
    private @Nullable Throwable failure; // guarded by lock
    private boolean finished; // guarded by lock
    private volatile boolean stopping;
    private volatile boolean abandoned;
    private volatile int chunkSize = 1;

    // The task's thread.
    private @Nullable Portion lent;
    private boolean begun;
    private long stoppedAt;

    FetchingFeed(Input<Object> input, Split start, InputContext context) {
        super(input, start, context);
        thread = new Thread(this, "fuseline-fetch " + context.operator() + " " + start.sequence());
        thread.setDaemon(true);
    }

    @Override
    @Nullable
    Portion next(Portion spare, int maxRecords) {
        chunkSize = maxRecords;
        begin();
        return take();
    }

    @Override
    void begin() {
        if (!begun) {
            begun = true;
            thread.start();
        }
    }

    @Override
    @Nullable
    Portion leftover(Portion spare) throws Exception {
        stop();
        synchronized (lock) {
            Portion portion = take();
            boolean over = finished || System.nanoTime() - stoppedAt > GRACE_MILLIS * 1_000_000;
            if (portion != null) {
                portion.status = Input.Status.MORE;
            }
            return portion == null && over ? super.leftover(spare) : portion;
        }
    }

    @Override
    void abandon() {
        abandoned = true;
        stop();
    }

    @Override
    void close() throws InterruptedException {
        abandon();
        boolean interrupted = Thread.interrupted();
        try {
            thread.join(Math.max(1, GRACE_MILLIS - (System.nanoTime() - stoppedAt) / 1_000_000));
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private void stop() {
        synchronized (lock) {
            if (!stopping) {
                stopping = true;
                stoppedAt = System.nanoTime();
                if (!finished) {
                    thread.interrupt();
                }
            }
        }
    }

    private @Nullable Portion take() {
        synchronized (lock) {
            if (lent != null) {
                free.add(lent);
            }
            lent = filled.poll();
            if (lent != null) {
                lock.notifyAll();
            } else if (failure != null) {
                throw SourcePlan.failure(context.operator(), failure);
            }
            return lent;
        }
    }

    @Override
    public void run() {
        Throwable thrown = null;
        try {
            fetchAndClose();
        } catch (Throwable e) {
            thrown = e;
        }
        synchronized (lock) {
            failure = thrown;
            finished = true;
        }
        context.wake();
    }

    private void fetchAndClose() throws Exception {
        Input.Reader<Object> reader;
        try {
            reader = input.open(start, context);
        } catch (Exception e) {
            if (stopping) {
                return;
            }
            throw e;
        }
        Portion last;
        try {
            last = fetch(reader);
        } catch (Throwable e) {
            try {
                close(reader);
            } catch (Exception second) {
                e.addSuppressed(second);
            }
            throw e;
        }
        // The task sees the end only once the reader is closed, so a failure to close is not lost.
        close(reader);
        hand(last);
    }

    /** Reads to the end or to a stop, and returns the last portion. */
    private Portion fetch(Input.Reader<Object> reader) throws Exception {
        long pause = 0;
        while (true) {
            Portion portion = obtain();
            try {
                if (stopping) {
                    portion.chunk.clear();
                } else {
                    portion.readFrom(reader, chunkSize);
                }
            } catch (Exception e) {
                if (!stopping) {
                    throw e;
                }
            }
            if (stopping) {
                Thread.interrupted();
                if (!abandoned && !input.replayable()) {
                    reader.drain(portion.chunk);
                    portion.position = reader.position();
                }
                return portion;
            }
            if (portion.status == Input.Status.END) {
                return portion;
            }
            boolean nothing = portion.chunk.isEmpty() && portion.status != Input.Status.MORE;
            hand(portion);
            pause = nothing ? Math.min(LONGEST_PAUSE_NANOS, Math.max(16_000, pause * 2)) : 0;
            LockSupport.parkNanos(pause);
        }
    }

    private Portion obtain() {
        synchronized (lock) {
            while (filled.size() >= AHEAD && !stopping) {
                try {
                    lock.wait();
                } catch (InterruptedException e) {
                    break;
                }
            }
            return free.isEmpty() ? new Portion(context) : free.remove();
        }
    }

    private void hand(Portion portion) {
        synchronized (lock) {
            filled.add(portion);
        }
        context.wake();
    }

    private static void close(Input.Reader<Object> reader) throws Exception {
        Thread.interrupted();
        reader.close();
    }
}
