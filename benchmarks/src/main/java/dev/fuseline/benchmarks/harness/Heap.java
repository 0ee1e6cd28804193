package dev.fuseline.benchmarks.harness;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import javax.management.JMException;
import javax.management.ObjectName;

/** What a run allocates, and what it keeps alive. */
public final class Heap {
    /** The most heap that a run held after a full collection, less what was held before it. */
    public static final Measure LIVE = new Measure("live heap", "MiB", false);

    private static final int MILLIS_BETWEEN_COLLECTIONS = 20;

    private Heap() {}

    /** Makes the contender's first run, which is a warm-up, measure {@link #LIVE} by collecting again and again. */
    public static Contender watching(Contender contender) {
        AtomicBoolean first = new AtomicBoolean(true);
        return trial -> {
            if (first.getAndSet(false)) {
                watch(contender, trial);
            } else {
                contender.run(trial);
            }
        };
    }

    /** Returns what all threads, ended ones too, have allocated. The attribute came with JDK 17.0.9. */
    static long allocatedBytes() throws JMException {
        ObjectName threads = new ObjectName(ManagementFactory.THREAD_MXBEAN_NAME);
        return (Long) ManagementFactory.getPlatformMBeanServer().getAttribute(threads, "TotalThreadAllocatedBytes");
    }

    private static void watch(Contender contender, Trial trial) throws Exception {
        long before = liveBytes();
        AtomicLong peak = new AtomicLong(before);
        ScheduledExecutorService watcher = Executors.newSingleThreadScheduledExecutor();
        try {
            var unused = watcher.scheduleWithFixedDelay(
                    () -> peak.accumulateAndGet(liveBytes(), Math::max),
                    0,
                    MILLIS_BETWEEN_COLLECTIONS,
                    TimeUnit.MILLISECONDS);
            contender.run(trial);
        } finally {
            watcher.shutdownNow();
        }
        Meter.figure(LIVE, (peak.get() - before) / (double) (1 << 20));
    }

    private static long liveBytes() {
        System.gc();
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                .sum();
    }
}
