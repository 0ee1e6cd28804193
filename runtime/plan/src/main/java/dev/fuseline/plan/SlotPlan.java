package dev.fuseline.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The slots that a job needs, and the subtasks in each. With sharing, a group's slot number i holds subtask i of each
 * of the group's vertices, which keeps forward neighbours together. It is immutable.
 */
public final class SlotPlan {
    /**
     * One slot's load.
     *
     * @param id the index in {@link #slots()}
     * @param group the slot sharing group of its subtasks
     * @param subtasks at most one of each vertex
     */
    public record Slot(int id, String group, List<ExecutionVertex> subtasks) {}

    private final ExecutionGraph executionGraph;
    private final boolean sharing;
    private final int[] slotOfSubtask;
    private final List<Slot> slots;

    private SlotPlan(ExecutionGraph executionGraph, boolean sharing) {
        this.executionGraph = executionGraph;
        this.sharing = sharing;
        this.slotOfSubtask = new int[executionGraph.subtasks().size()];
        List<Slot> filled = new ArrayList<>();
        for (List<ExecutionVertex> load : loads()) {
            for (ExecutionVertex subtask : load) {
                slotOfSubtask[subtask.id()] = filled.size();
            }
            filled.add(new Slot(filled.size(), load.get(0).jobVertex().group(), List.copyOf(load)));
        }
        this.slots = List.copyOf(filled);
    }

    /** Packs the subtasks into slots; without sharing each gets its own. */
    public static SlotPlan of(ExecutionGraph executionGraph, boolean sharing) {
        return new SlotPlan(executionGraph, sharing);
    }

    public ExecutionGraph executionGraph() {
        return executionGraph;
    }

    public boolean sharing() {
        return sharing;
    }

    public List<Slot> slots() {
        return slots;
    }

    public Slot slotOf(ExecutionVertex subtask) {
        return slots.get(slotOfSubtask[subtask.id()]);
    }

    private List<List<ExecutionVertex>> loads() {
        List<List<ExecutionVertex>> loads = new ArrayList<>();
        Map<String, List<ExecutionVertex>> shared = new HashMap<>();
        for (ExecutionVertex subtask : executionGraph.subtasks()) {
            String place = subtask.index() + " " + subtask.jobVertex().group();
            List<ExecutionVertex> load = sharing ? shared.get(place) : null;
            if (load == null) {
                load = new ArrayList<>();
                loads.add(load);
                shared.put(place, load);
            }
            load.add(subtask);
        }
        return loads;
    }
}
