package dev.fuseline.runtime;

import dev.fuseline.runtime.job.ConfiguredJob;
import dev.fuseline.runtime.metrics.ClusterStatus;
import dev.fuseline.runtime.slots.Slot;
import dev.fuseline.runtime.slots.SlotPool;
import java.util.ArrayList;
import java.util.List;

/**
 * Task managers in this JVM, whose slots serve several jobs at a time. Any thread may use a cluster.
 *
 * <pre>{@code
 * try (LocalCluster cluster = LocalCluster.of(2, 3)) {
 *     JobHandle counts = cluster.submit(WordCountJob.of(() -> new WordCount(path)).parallelism(4));
 *     counts.await();
 * }
 * }</pre>
 *
 * <p>A slot is a share of memory and a place in the cluster, and not a share of the processor. The memory bounds the
 * engine's buffers and tables, and not the objects that a pipeline's own code makes.
 */
public final class LocalCluster implements AutoCloseable {
    private static final int ENDED_JOBS_KEPT = 100;

    private final SlotPool pool;
    // Both guarded by this.
    private final List<JobHandle> jobs = new ArrayList<>();
    private boolean closed;

    private LocalCluster(SlotPool pool) {
        this.pool = pool;
    }

    /** A cluster of {@code taskManagers} with {@code slots} each, and no limit on memory but the heap. */
    public static LocalCluster of(int taskManagers, int slots) {
        return of(taskManagers, slots, Slot.UNLIMITED);
    }

    /** A cluster whose task managers each divide {@code memoryBytes} equally among their {@code slots}. */
    public static LocalCluster of(int taskManagers, int slots, long memoryBytes) {
        return new LocalCluster(SlotPool.fixed(taskManagers, slots, memoryBytes));
    }

    /** One task manager that runs one job at a time, with as many slots as that job needs. */
    public static LocalCluster sizedToJob() {
        return sizedToJob(Slot.UNLIMITED);
    }

    /** As {@link #sizedToJob()}, dividing {@code memoryBytes} equally among the job's slots. */
    public static LocalCluster sizedToJob(long memoryBytes) {
        return new LocalCluster(SlotPool.sizedToJob(memoryBytes));
    }

    /**
     * Starts a job and returns at once. If other jobs hold slots that it needs, it is {@link JobState#WAITING} until
     * they end.
     *
     * @throws JobRefusedException if the job needs more slots than the cluster has, or its settings do not fit it
     * @throws IllegalStateException if the cluster is closed
     */
    public synchronized JobHandle submit(Job job) {
        if (closed) {
            throw new IllegalStateException("The cluster is closed.");
        }
        JobHandle handle = ConfiguredJob.from(job).startOn(pool);
        forgetOldJobs();
        jobs.add(handle);
        return handle;
    }

    /** The jobs that wait or run, and the last hundred that ended, in the order they were submitted. */
    public synchronized List<JobHandle> jobs() {
        return List.copyOf(jobs);
    }

    /** Who holds each slot now, and how much of its memory. */
    public ClusterStatus status() {
        return pool.status();
    }

    /** Cancels the jobs that have not ended, and waits for them. */
    @Override
    public void close() {
        List<JobHandle> all;
        synchronized (this) {
            closed = true;
            all = jobs();
        }
        // Newest first, or a job that waits would start in the slots of one that was just cancelled.
        for (int i = all.size() - 1; i >= 0; i--) {
            all.get(i).cancel();
        }
    }

    private void forgetOldJobs() {
        int ended = 0;
        for (int i = jobs.size() - 1; i >= 0; i--) {
            if (jobs.get(i).state().hasEnded() && ++ended > ENDED_JOBS_KEPT) {
                jobs.remove(i);
            }
        }
    }
}
