package dev.fuseline.runtime.slots;

import dev.fuseline.runtime.JobRefusedException;
import dev.fuseline.runtime.exchange.Signal;
import dev.fuseline.runtime.metrics.ClusterStatus;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Lends a cluster's slots to jobs. Any thread may call it. */
public final class SlotPool {
    /*
     * One lock guards the slots' holders and the queue. A job gets all its slots or none, so two jobs never hold half
     * of what each other needs. Waiting jobs are served in order, but one that fits passes one that does not: a stream
     * may keep its slots for ever, and free slots should not stand idle behind a job that waits for those.
     */

    /** One job's request for slots and, once granted, its hold on them. */
    public static final class Lease {
        private final int job;
        private final int count;
        private final Signal granted;
        private volatile List<Slot> slots = List.of();

        private Lease(int job, int count, Signal granted) {
            this.job = job;
            this.count = count;
            this.granted = granted;
        }

        public boolean isGranted() {
            return !slots.isEmpty();
        }

        /** The slots, or none while the job waits. */
        public List<Slot> slots() {
            return slots;
        }
    }

    private final boolean sizedToJob;
    private final int taskManagers;
    private final long memory;
    private final List<Lease> waiting = new ArrayList<>();
    // Task managers take turns in this list, so that a job's slots are spread over them.
    private final List<Slot> slots = new ArrayList<>();

    private SlotPool(boolean sizedToJob, int taskManagers, long memory) {
        if (memory <= 0) {
            throw new IllegalArgumentException("A task manager's memory must be positive, not " + memory + ".");
        }
        this.sizedToJob = sizedToJob;
        this.taskManagers = taskManagers;
        this.memory = memory;
    }

    /** A pool of a fixed size. {@code memory} is per task manager, or {@link Slot#UNLIMITED}. */
    public static SlotPool fixed(int taskManagers, int slotsEach, long memory) {
        long total = (long) taskManagers * slotsEach;
        if (taskManagers < 1 || slotsEach < 1 || total > 1_000_000) {
            throw new IllegalArgumentException("A cluster has at least one task manager of one slot, and at most a"
                    + " million slots in all, not " + taskManagers + " task managers of " + slotsEach + ".");
        }
        SlotPool pool = new SlotPool(false, taskManagers, memory);
        pool.resize(slotsEach);
        return pool;
    }

    /** One task manager that serves one job at a time, with just the slots that the job needs. */
    public static SlotPool sizedToJob(long memory) {
        return new SlotPool(true, 1, memory);
    }

    public int taskManagers() {
        return taskManagers;
    }

    /** How many slots each task manager has, when it serves a job that needs {@code needed}. */
    public synchronized int slotsPerTaskManager(int needed) {
        return sizedToJob ? needed : slots.size() / taskManagers;
    }

    /** Refuses a job that could not run even if it had the cluster to itself. */
    public synchronized void checkFits(String job, int needed) {
        if (!sizedToJob && needed > slots.size()) {
            throw new JobRefusedException(job + " needs " + needed + " slots, but the cluster has only " + slots.size()
                    + " (" + taskManagers + (taskManagers == 1 ? " task manager of " : " task managers of ")
                    + slots.size() / taskManagers + "). Add slots or task managers, or lower the parallelism.");
        }
    }

    /** Asks for slots, and raises {@code granted} when they are there, which may be at once. */
    public synchronized Lease request(int job, int count, Signal granted) {
        Lease lease = new Lease(job, count, granted);
        waiting.add(lease);
        grant();
        return lease;
    }

    /** Gives back a lease's slots, or withdraws its request. */
    public synchronized void release(Lease lease) {
        waiting.remove(lease);
        free(lease);
        grant();
    }

    /** Swaps a lease for one of another size, which comes before every job that waits. */
    public synchronized Lease exchange(Lease old, int count) {
        waiting.remove(old);
        free(old);
        Lease lease = new Lease(old.job, count, old.granted);
        waiting.add(0, lease);
        grant();
        return lease;
    }

    public synchronized ClusterStatus status() {
        int each = slots.size() / taskManagers;
        List<ClusterStatus.Slot> all = new ArrayList<>();
        for (int taskManager = 0; taskManager < taskManagers; taskManager++) {
            for (int index = 0; index < each; index++) {
                Slot slot = slots.get(index * taskManagers + taskManager);
                all.add(new ClusterStatus.Slot(taskManager, index, slot.job, slot.used(), slot.limit()));
            }
        }
        return new ClusterStatus(taskManagers, each, List.copyOf(all));
    }

    private static void free(Lease lease) {
        for (Slot slot : lease.slots) {
            slot.job = 0;
        }
        lease.slots = List.of();
    }

    private void grant() {
        for (Iterator<Lease> queue = waiting.iterator(); queue.hasNext(); ) {
            Lease lease = queue.next();
            if (sizedToJob && freeSlots().size() == slots.size()) {
                resize(lease.count);
            }
            List<Slot> free = freeSlots();
            if (free.size() >= lease.count) {
                List<Slot> taken = List.copyOf(free.subList(0, lease.count));
                for (Slot slot : taken) {
                    slot.job = lease.job;
                }
                lease.slots = taken;
                lease.granted.raise();
                queue.remove();
            }
        }
    }

    private List<Slot> freeSlots() {
        List<Slot> free = new ArrayList<>();
        for (Slot slot : slots) {
            if (slot.job == 0) {
                free.add(slot);
            }
        }
        return free;
    }

    private void resize(int slotsEach) {
        slots.clear();
        long share = memory == Slot.UNLIMITED ? memory : memory / slotsEach;
        for (int i = 0; i < taskManagers * slotsEach; i++) {
            slots.add(new Slot(i % taskManagers, i / taskManagers, share));
        }
    }
}
