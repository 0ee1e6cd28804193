package dev.fuseline.runtime.metrics;

import java.util.List;

/**
 * A cluster's slots at one moment, by task manager and then by index.
 */
public record ClusterStatus(int taskManagers, int slotsPerTaskManager, List<Slot> slots) {
    /**
     * One slot.
     *
     * @param job the id of the job that holds it, or 0 if it is free
     * @param memoryLimit its share of its task manager's memory; {@code Long.MAX_VALUE} if there is no limit
     */
    public record Slot(int taskManager, int index, int job, long memoryUsed, long memoryLimit) {}

    /** The slots that no job holds. */
    public int freeSlots() {
        int free = 0;
        for (Slot slot : slots) {
            free += slot.job() == 0 ? 1 : 0;
        }
        return free;
    }
}
