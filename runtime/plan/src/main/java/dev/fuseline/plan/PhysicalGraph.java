package dev.fuseline.plan;

import java.util.ArrayList;
import java.util.List;

/**
 * The fourth graph: where on a cluster a job's slots are.
 *
 * @param slotPlan the slots that the job needs
 * @param taskManagers how many the cluster has
 * @param slotsPerTaskManager how many slots each of them has
 * @param addresses where each of the plan's slots is, in the same order; empty while the job has none
 */
public record PhysicalGraph(SlotPlan slotPlan, int taskManagers, int slotsPerTaskManager, List<Address> addresses) {
    /**
     * One slot of a cluster.
     *
     * @param taskManager from 0
     * @param slot from 0, within the task manager
     */
    public record Address(int taskManager, int slot) {}

    public PhysicalGraph {
        addresses = List.copyOf(addresses);
    }

    /** Places a job on one task manager with just enough slots. */
    public static PhysicalGraph sizedToFit(SlotPlan slotPlan) {
        return onIdleCluster(slotPlan, 1, slotPlan.slots().size());
    }

    /** Places a job on a cluster that runs nothing else, taking task managers in turn; nowhere if it does not fit. */
    public static PhysicalGraph onIdleCluster(SlotPlan slotPlan, int taskManagers, int slotsPerTaskManager) {
        List<Address> addresses = new ArrayList<>();
        int needed = slotPlan.slots().size();
        if (needed <= (long) taskManagers * slotsPerTaskManager) {
            for (int i = 0; i < needed; i++) {
                addresses.add(new Address(i % taskManagers, i / taskManagers));
            }
        }
        return new PhysicalGraph(slotPlan, taskManagers, slotsPerTaskManager, addresses);
    }

    /** The slots of the whole cluster. */
    public long capacity() {
        return (long) taskManagers * slotsPerTaskManager;
    }

    public ExecutionGraph executionGraph() {
        return slotPlan.executionGraph();
    }

    public JobGraph jobGraph() {
        return executionGraph().jobGraph();
    }
}
