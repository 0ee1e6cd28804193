package dev.fuseline.runtime.checkpoint;

import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.Schema;
import dev.fuseline.runtime.spi.KeyGroups;
import dev.fuseline.runtime.spi.StoredState;
import java.util.ArrayList;
import java.util.List;

/** A state whose entries are plain numbers. If it is keyed, each is in the key group of its remainder. */
record Numbers(StoredState.Scope scope, List<Long> values) implements StoredState {
    Numbers(Scope scope) {
        this(scope, new ArrayList<>());
    }

    static int groupOf(long value) {
        return (int) (value % KeyGroups.COUNT);
    }

    @Override
    public String operator() {
        return "counts";
    }

    @Override
    public String name() {
        return "numbers";
    }

    @Override
    public Schema schema() {
        return Schema.LONG;
    }

    @Override
    public void snapshot(Entries entries) {
        values.forEach(
                value -> entries.next(scope == Scope.KEYED ? groupOf(value) : 0).writeLong(value));
    }

    @Override
    public void restoreEntry(ByteReader in) {
        values.add(in.readLong());
    }
}
