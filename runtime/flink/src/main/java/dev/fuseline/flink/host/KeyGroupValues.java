package dev.fuseline.flink.host;

import dev.fuseline.runtime.checkpoint.StateCopy;
import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.spi.KeyGroups;
import dev.fuseline.runtime.spi.StoredState;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeutils.base.array.BytePrimitiveArraySerializer;
import org.apache.flink.runtime.state.KeyGroupRangeAssignment;
import org.apache.flink.runtime.state.KeyedStateBackend;
import org.apache.flink.runtime.state.VoidNamespace;
import org.apache.flink.runtime.state.VoidNamespaceSerializer;
import org.jspecify.annotations.Nullable;

/**
 * An operator's keyed entries in Flink's keyed state: one value for each key group, under a key that Flink puts in the
 * group of the same number. A value is a run of sections, each a state's name, a count and that many entries.
 */
final class KeyGroupValues {
    private static final ValueStateDescriptor<byte[]> VALUES =
            new ValueStateDescriptor<>("fuseline key groups", BytePrimitiveArraySerializer.INSTANCE);
    private static final int[] KEY_OF_GROUP = findKeys();

    /** Sorts entries into their groups' values. */
    static final class Draft implements StoredState.Entries {
        private final @Nullable ByteWriter[] values = new ByteWriter[KeyGroups.COUNT];
        private final int[] counts = new int[KeyGroups.COUNT];
        private final int[] headers = new int[KeyGroups.COUNT];
        private String state = "";

        /** Returns whether the state had any entry. */
        boolean add(StoredState keyed) {
            state = keyed.name();
            keyed.snapshot(this);
            boolean any = false;
            for (int group = 0; group < counts.length; group++) {
                if (counts[group] > 0) {
                    ByteWriter value = Objects.requireNonNull(values[group]);
                    value.setInt(headers[group], counts[group]);
                    value.setInt(headers[group] + Integer.BYTES, value.size() - headers[group] - 2 * Integer.BYTES);
                    counts[group] = 0;
                    any = true;
                }
            }
            return any;
        }

        @Override
        public ByteWriter next(int group) {
            ByteWriter value = values[group];
            if (value == null) {
                value = new ByteWriter();
                values[group] = value;
            }
            if (counts[group]++ == 0) {
                value.writeString(state);
                headers[group] = value.size();
                // Room for the count and the length.
                value.writeLong(0);
            }
            value.writeShort(group);
            return value;
        }
    }

    private final KeyedStateBackend<Integer> backend;

    KeyGroupValues(KeyedStateBackend<Integer> backend) {
        this.backend = backend;
    }

    void write(Draft draft) throws Exception {
        for (int group = 0; group < KeyGroups.COUNT; group++) {
            ByteWriter value = draft.values[group];
            if (value != null) {
                valueAt(KEY_OF_GROUP[group]).update(value.toByteArray());
                draft.values[group] = null;
            }
        }
    }

    /** Adds this subtask's entries to the copy of each state, by name. */
    void readInto(Map<String, StateCopy> copies) throws Exception {
        for (int key : storedKeys()) {
            for (ByteReader in = new ByteReader(valueAt(key).value()); in.hasMore(); ) {
                StateCopy copy = Objects.requireNonNull(copies.get(in.readString()));
                int entries = in.readInt();
                byte[] bytes = new byte[in.readInt()];
                in.readFully(bytes);
                copy.blocks().add(new StateCopy.Block(entries, bytes));
            }
        }
    }

    void clear() throws Exception {
        for (int key : storedKeys()) {
            valueAt(key).clear();
        }
    }

    private List<Integer> storedKeys() {
        try (Stream<Integer> keys = backend.getKeys(VALUES.getName(), VoidNamespace.INSTANCE)) {
            return keys.toList();
        }
    }

    private ValueState<byte[]> valueAt(int key) throws Exception {
        backend.setCurrentKey(key);
        return backend.getPartitionedState(VoidNamespace.INSTANCE, VoidNamespaceSerializer.INSTANCE, VALUES);
    }

    private static int[] findKeys() {
        int[] keys = new int[KeyGroups.COUNT];
        for (int key = 1, found = 0; found < keys.length; key++) {
            int group = KeyGroupRangeAssignment.assignToKeyGroup(key, KeyGroups.COUNT);
            if (keys[group] == 0) {
                keys[group] = key;
                found++;
            }
        }
        return keys;
    }
}
