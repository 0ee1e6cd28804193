package dev.fuseline.formats.read;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** Parses the blocks of one reader on spare cores, and gives them back in order. */
final class ParseAhead<T> {
    /*
     * The reader's thread makes all the calls. Each block is a FutureTask that runs once, on whichever thread gets to
     * it first: a pool thread, or the reader's own when it would otherwise wait. So a busy pool delays nobody. The
     * FutureTask publishes a block's records, and the queue of idle parsers hands a parser from thread to thread.
     */

    private static final int CORES = Runtime.getRuntime().availableProcessors();

    private static final int MOST_PER_READER = Math.min(4 * CORES, 24);
    private static final int MOST_PER_JVM = 64;

    // A row takes several times its size while it is parsed, so large ones take turns.
    private static final int LARGE_BYTES = 1 << 20;
    private static final Object LARGE_BLOCKS = new Object();

    // Blocks that all readers hold beyond their first. It bounds the memory of a job with many open files.
    private static final AtomicInteger HELD = new AtomicInteger();

    // How many readers each thread has open. With such a thread for every core, none is spare.
    private static final Map<Thread, Integer> READERS = new HashMap<>(); // guarded by itself
    private static volatile int readingThreads;

    private final Thread owner = Thread.currentThread();
    private final Layout<T> layout;
    private final Queue<Layout.Parser<T>> idleParsers = new ConcurrentLinkedQueue<>();
    private final ArrayDeque<FutureTask<Block<T>>> pending = new ArrayDeque<>();
    private boolean holdsLargeBlock;

    ParseAhead(Layout<T> layout) {
        this.layout = layout;
        countReaders(1);
    }

    boolean isEmpty() {
        return pending.isEmpty();
    }

    /** Whether to add a block beyond the one that is needed now. */
    boolean hasRoom() {
        return readingThreads < CORES
                && !holdsLargeBlock
                && pending.size() < MOST_PER_READER
                && HELD.get() < MOST_PER_JVM;
    }

    void add(Block<T> block) {
        FutureTask<Block<T>> task = new FutureTask<>(new Parse(block));
        holdsLargeBlock = isLarge(block);
        if (!pending.isEmpty()) {
            HELD.incrementAndGet();
            Pool.THREADS.execute(task);
        }
        pending.add(task);
    }

    /** The oldest block, parsed. */
    Block<T> take() throws InterruptedException {
        FutureTask<Block<T>> oldest = pending.remove();
        if (!pending.isEmpty()) {
            HELD.decrementAndGet();
        }
        oldest.run();
        for (FutureTask<Block<T>> later : pending) {
            if (oldest.isDone()) {
                break;
            }
            later.run();
        }
        try {
            return oldest.get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
        }
    }

    void close() {
        countReaders(-1);
        HELD.addAndGet(-Math.max(0, pending.size() - 1));
        while (!pending.isEmpty()) {
            pending.remove().cancel(false);
        }
    }

    private static boolean isLarge(Block<?> block) {
        return block.bytes().length > LARGE_BYTES;
    }

    private void countReaders(int change) {
        synchronized (READERS) {
            READERS.put(owner, READERS.getOrDefault(owner, 0) + change);
            READERS.remove(owner, 0);
            readingThreads = READERS.size();
        }
    }

    private final class Parse implements Callable<Block<T>> {
        private final Block<T> block;

        Parse(Block<T> block) {
            this.block = block;
        }

        @Override
        public Block<T> call() {
            Layout.Parser<T> idle = idleParsers.poll();
            Layout.Parser<T> parser = idle == null ? layout.newParser() : idle;
            if (isLarge(block)) {
                synchronized (LARGE_BLOCKS) {
                    parser.parse(block);
                }
            } else {
                parser.parse(block);
            }
            idleParsers.add(parser);
            return block;
        }
    }

    /** Threads that exist only while there are blocks to parse. */
    private static final class Pool implements ThreadFactory {
        static final ThreadPoolExecutor THREADS = start();

        private static ThreadPoolExecutor start() {
            int threads = Math.max(1, CORES - 1);
            ThreadPoolExecutor pool = new ThreadPoolExecutor(
                    threads, threads, 200, TimeUnit.MILLISECONDS, new LinkedBlockingQueue<>(), new Pool());
            pool.allowCoreThreadTimeOut(true);
            return pool;
        }

        @Override
        public Thread newThread(Runnable work) {
            Thread thread = new Thread(work, "fuseline-parser");
            thread.setDaemon(true);
            return thread;
        }
    }
}
