package dev.fuseline.runtime.slots;

import java.util.concurrent.atomic.AtomicLong;

/** One slot of a task manager, and its share of that task manager's memory. The threads of its subtasks share it. */
public final class Slot {
    /** The limit of a slot whose task manager has none. */
    public static final long UNLIMITED = Long.MAX_VALUE;

    private final int taskManager;
    private final int index;
    private final long limit;
    private final AtomicLong used = new AtomicLong();

    // The id of the job that holds it, or 0. Guarded by the pool's lock.
    int job;

    Slot(int taskManager, int index, long limit) {
        this.taskManager = taskManager;
        this.index = index;
        this.limit = limit;
    }

    public int taskManager() {
        return taskManager;
    }

    public int index() {
        return index;
    }

    /** The slot's share of memory, in bytes. */
    public long limit() {
        return limit;
    }

    long used() {
        return used.get();
    }

    /** Takes bytes, or gives them back if negative. Returns false, and takes nothing, if the share is spent. */
    boolean tryAdjust(long bytes) {
        if (used.addAndGet(bytes) > limit && bytes > 0) {
            used.addAndGet(-bytes);
            return false;
        }
        return true;
    }

    @Override
    public String toString() {
        return "slot " + index + " of task manager " + taskManager;
    }
}
