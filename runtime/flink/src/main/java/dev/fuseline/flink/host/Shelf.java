package dev.fuseline.flink.host;

import dev.fuseline.runtime.checkpoint.StateCopy;
import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.codec.Schema;
import dev.fuseline.runtime.spi.StoredState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.flink.api.common.TaskInfo;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.typeutils.base.StringSerializer;
import org.apache.flink.api.common.typeutils.base.array.BytePrimitiveArraySerializer;
import org.apache.flink.runtime.state.OperatorStateBackend;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;

/**
 * Keeps the states of one pipeline operator in the Flink operator of the same name, so that Flink matches and shares
 * them out whatever the chains are. It holds bytes only during a checkpoint or a restore, and Flink writes them behind
 * the task.
 */
final class Shelf {
    /*
     * Every subtask gets every subtask's COPIES. Those of keyed and broadcast state are bare descriptors: their entries
     * are in Flink's keyed state, one value for each key group, and in its broadcast state. Nothing is registered with
     * Flink until there is something to keep, so an operator without entries can be removed.
     */
    private static final ListStateDescriptor<byte[]> COPIES =
            new ListStateDescriptor<>("fuseline copies", BytePrimitiveArraySerializer.INSTANCE);
    private static final MapStateDescriptor<String, byte[]> BROADCAST = new MapStateDescriptor<>(
            "fuseline broadcast", StringSerializer.INSTANCE, BytePrimitiveArraySerializer.INSTANCE);

    private final String name;
    private final AbstractStreamOperator<?> operator;
    private final List<StoredState> states = new ArrayList<>();

    Shelf(String name, AbstractStreamOperator<?> operator) {
        this.name = name;
        this.operator = operator;
    }

    String name() {
        return name;
    }

    AbstractStreamOperator<?> operator() {
        return operator;
    }

    /** Includes a state in every snapshot. */
    void keep(StoredState state) {
        states.add(state);
    }

    /** Hands over what Flink has restored for this subtask. */
    List<StateCopy> takeRestored() throws Exception {
        if (!store().getRegisteredStateNames().contains(COPIES.getName())) {
            return List.of();
        }
        List<StateCopy> copies = new ArrayList<>();
        Map<String, StateCopy> keyed = new HashMap<>();
        Set<String> broadcast = new HashSet<>();
        for (byte[] bytes : store().getUnionListState(COPIES).get()) {
            StateCopy copy = StateCopy.read(new ByteReader(bytes));
            if (copy.scope() == StoredState.Scope.KEYED) {
                keyed.putIfAbsent(copy.name(), descriptor(copy.name(), copy.scope(), copy.schema()));
            } else if (copy.scope() != StoredState.Scope.BROADCAST) {
                copies.add(copy);
            } else if (broadcast.add(copy.name())) {
                byte[] own = store().getBroadcastState(BROADCAST).get(copy.name());
                copies.add(own == null ? copy : StateCopy.read(new ByteReader(own)));
            }
        }
        if (!keyed.isEmpty()) {
            groups().readInto(keyed);
            copies.addAll(keyed.values());
        }
        clear();
        return copies;
    }

    void snapshot() throws Exception {
        clear();
        KeyGroupValues.Draft draft = new KeyGroupValues.Draft();
        for (StoredState state : states) {
            StateCopy descriptor = descriptor(state.name(), state.scope(), state.schema());
            if (state.scope() == StoredState.Scope.KEYED) {
                if (draft.add(state)) {
                    store().getUnionListState(COPIES).add(bytesOf(descriptor));
                }
                continue;
            }
            StateCopy copy = StateCopy.of(state, descriptor.subtask(), descriptor.parallelism());
            if (copy.entries() == 0) {
                continue;
            }
            if (state.scope() == StoredState.Scope.BROADCAST) {
                store().getBroadcastState(BROADCAST).put(state.name(), bytesOf(copy));
                copy = descriptor;
            }
            store().getUnionListState(COPIES).add(bytesOf(copy));
        }
        // Flink shares broadcast state out by subtask, so each must have it, if only empty.
        if (states.stream().anyMatch(state -> state.scope() == StoredState.Scope.BROADCAST)) {
            store().getBroadcastState(BROADCAST);
        }
        groups().write(draft);
    }

    /** Lets go of the bytes. A snapshot that Flink is still writing keeps its own view of them. */
    void clear() throws Exception {
        if (store().getRegisteredStateNames().contains(COPIES.getName())) {
            store().getUnionListState(COPIES).clear();
        }
        if (store().getRegisteredBroadcastStateNames().contains(BROADCAST.getName())) {
            store().getBroadcastState(BROADCAST).clear();
        }
        groups().clear();
    }

    private StateCopy descriptor(String state, StoredState.Scope scope, Schema schema) {
        TaskInfo task = operator.getRuntimeContext().getTaskInfo();
        return new StateCopy(
                name,
                state,
                scope,
                schema,
                task.getIndexOfThisSubtask(),
                task.getNumberOfParallelSubtasks(),
                new ArrayList<>());
    }

    private OperatorStateBackend store() {
        return operator.getOperatorStateBackend();
    }

    private KeyGroupValues groups() {
        return new KeyGroupValues(operator.getKeyedStateBackend());
    }

    private static byte[] bytesOf(StateCopy copy) {
        ByteWriter out = new ByteWriter();
        copy.write(out);
        return out.toByteArray();
    }
}
