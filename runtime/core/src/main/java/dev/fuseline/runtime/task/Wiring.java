package dev.fuseline.runtime.task;

import dev.fuseline.plan.ExecutionGraph;
import dev.fuseline.plan.ExecutionVertex;
import dev.fuseline.plan.JobEdge;
import dev.fuseline.plan.SlotPlan;
import dev.fuseline.plan.StreamEdge;
import dev.fuseline.runtime.exchange.Channel;
import dev.fuseline.runtime.exchange.ChannelRoute;
import dev.fuseline.runtime.slots.Slot;
import dev.fuseline.runtime.spi.RowLayout;
import java.util.ArrayList;
import java.util.List;

/** Puts an attempt's subtasks in their slots, and joins them with channels sized to fit the memory there is. */
public final class Wiring {
    private static final int MAX_ROWS = 4096;
    // Below this, the cost of a hand-over is no longer spread over enough rows: a channel gets fewer batches instead.
    private static final int GOOD_ROWS = 1024;
    private static final int MIN_ROWS = 16;
    private static final int MAX_DEPTH = 8;
    private static final int MIN_DEPTH = 2;
    // Channels take at most this fraction of a slot's memory, and, with the records they refer to, of the heap.
    private static final int SLOT_FRACTION = 4;
    private static final int HEAP_FRACTION = 16;
    private static final int ASSUMED_RECORD_BYTES = 96;

    private final SlotPlan plan;
    private final ExecutionGraph graph;
    private final int batchSize;
    private final List<SubtaskThread> subtasks = new ArrayList<>();
    private final long[] channelsOfSlot;

    private Wiring(SlotPlan plan, List<Slot> slots, Orders orders, int batchSize) {
        this.plan = plan;
        this.graph = plan.executionGraph();
        this.batchSize = batchSize;
        this.channelsOfSlot = new long[slots.size()];
        for (ExecutionVertex vertex : graph.subtasks()) {
            int slot = plan.slotOf(vertex).id();
            subtasks.add(new SubtaskThread(vertex, slots.get(slot), orders));
            for (JobEdge edge : vertex.jobVertex().outputs()) {
                channelsOfSlot[slot] += edge.endConsumer(vertex.index()) - edge.firstConsumer(vertex.index());
            }
        }
    }

    /**
     * Makes the subtasks, in the order of the execution graph, without starting them.
     *
     * @param slots one for each slot of the plan
     * @param batchSize the most rows in a batch, or 0 to choose
     */
    public static List<SubtaskThread> connect(SlotPlan plan, List<Slot> slots, Orders orders, int batchSize) {
        Wiring wiring = new Wiring(plan, slots, orders, batchSize);
        long heapPerChannel = Runtime.getRuntime().maxMemory() / HEAP_FRACTION / Math.max(1, wiring.graph.channels());
        for (JobEdge edge : wiring.graph.jobGraph().edges()) {
            RowLayout layout = orders.definition.rowLayout(edge.streamEdge().id());
            for (int producer = 0; producer < edge.from().parallelism(); producer++) {
                wiring.connect(edge, layout, producer, heapPerChannel);
            }
        }
        return List.copyOf(wiring.subtasks);
    }

    private void connect(JobEdge edge, RowLayout layout, int producer, long heapPerChannel) {
        SubtaskThread sender = subtasks.get(graph.subtask(edge.from(), producer).id());
        int refs = layout.refs().size();
        int rowBytes = ChannelRoute.rowBytes(layout.words(), refs);
        long slotPerChannel = sender.slot.limit()
                / SLOT_FRACTION
                / channelsOfSlot[plan.slotOf(sender.vertex).id()];
        long heapRows = heapPerChannel / (rowBytes + (long) refs * ASSUMED_RECORD_BYTES);
        long rowsInAll = Math.min(slotPerChannel / rowBytes, Math.max(heapRows, MIN_ROWS * (MIN_DEPTH + 1)));
        // Besides the batches in the channel there is the one that the sender is filling.
        int depth = batchSize == 1 ? 1 : (int) Math.max(MIN_DEPTH, Math.min(MAX_DEPTH, rowsInAll / GOOD_ROWS - 1));
        int rows = (int) Math.max(1, Math.min(batchSize == 0 ? MAX_ROWS : batchSize, rowsInAll / (depth + 1)));

        StreamEdge stream = edge.streamEdge();
        String name = sender.vertex.name();
        int first = edge.firstConsumer(producer);
        Channel[] channels = new Channel[edge.endConsumer(producer) - first];
        for (int i = 0; i < channels.length; i++) {
            SubtaskThread receiver =
                    subtasks.get(graph.subtask(edge.to(), first + i).id());
            channels[i] = new Channel(depth, rows, sender.room, receiver.input);
            receiver.inbox.add(channels[i], stream.id(), stream.timed(), name);
        }
        sender.context.addRoute(
                stream.id(),
                new ChannelRoute(
                        edge.partitioner(),
                        channels,
                        layout.words(),
                        refs,
                        sender.context.memory(stream.from().name())));
    }
}
