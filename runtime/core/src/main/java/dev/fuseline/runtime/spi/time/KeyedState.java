package dev.fuseline.runtime.spi.time;

import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.codec.Schema;
import dev.fuseline.runtime.codec.TypeCodec;
import dev.fuseline.runtime.spi.state.KeyTable;
import dev.fuseline.runtime.spi.state.KeyedStore;
import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** One {@code @State} of a keyed operator: an object for each key, made when a method first takes it. */
public final class KeyedState<S> extends KeyedStore {
    /** The time to live of state that never expires. */
    public static final long FOR_EVER = Long.MAX_VALUE;

    final long ttl;
    private final KeyScope scope;
    private final KeyTable table;
    private final int column;
    private final Supplier<S> constructor;
    private final BiConsumer<S, S> assign;
    private final TypeCodec<S> codec;

    // An object that may be freed is compared with its bytes of that moment once the user's method has returned.
    private final ByteWriter blankBytes = new ByteWriter();
    private final ByteWriter currentBytes = new ByteWriter();
    private boolean blank;

    KeyedState(
            KeyScope scope,
            String name,
            int column,
            long ttl,
            Supplier<S> constructor,
            BiConsumer<S, S> assign,
            TypeCodec<S> codec) {
        super(scope.operator, name, scope.key);
        this.scope = scope;
        this.table = scope.table();
        this.column = column;
        this.ttl = ttl;
        this.constructor = constructor;
        this.assign = assign;
        this.codec = codec;
    }

    /** The object of the current key. */
    public S get() {
        int index = index(scope.row());
        return table.refs[index] == null ? create(index) : table.<S>ref(index);
    }

    boolean exists(int slot) {
        return table.refs[index(slot)] != null;
    }

    void free(int slot) {
        table.refs[index(slot)] = null;
    }

    void reset(int slot) {
        if (exists(slot)) {
            S state = table.ref(index(slot));
            assign.accept(state, constructor.get());
            noteBlank(state);
        }
    }

    void freeIfStillBlank(int slot) {
        if (blank) {
            blank = false;
            currentBytes.reset();
            codec.write(table.<S>ref(index(slot)), currentBytes);
            if (Arrays.equals(blankBytes.array(), 0, blankBytes.size(), currentBytes.array(), 0, currentBytes.size())) {
                free(slot);
            }
        }
    }

    @Override
    public Schema schema() {
        return entrySchema(KeyScope.lastRecordField(), Schema.field("value", codec.schema()));
    }

    @Override
    public void snapshot(Entries entries) {
        for (int slot = table.next(KeyTable.NONE); slot >= 0; slot = table.next(slot)) {
            if (exists(slot)) {
                ByteWriter out = startEntry(entries, table, slot);
                scope.writeLastRecord(slot, out);
                codec.write(table.<S>ref(index(slot)), out);
            }
        }
    }

    @Override
    public void expect(long entries) {
        table.reserve(entries);
    }

    @Override
    public void restoreEntry(ByteReader in) {
        int slot = table.slotOf(readKey(in), 0);
        scope.readLastRecord(slot, in);
        table.refs[index(slot)] = codec.read(in);
        scope.planExpiry(slot, this);
    }

    private int index(int slot) {
        return slot * table.refsPerRow + column;
    }

    private S create(int index) {
        S state = constructor.get();
        table.refs[index] = state;
        scope.planExpiry(scope.row(), this);
        if (scope.isInTimer()) {
            // A timer that only looks must not bring back a key that was cleared or has expired.
            noteBlank(state);
        }
        return state;
    }

    private void noteBlank(S state) {
        blank = true;
        blankBytes.reset();
        codec.write(state, blankBytes);
    }
}
