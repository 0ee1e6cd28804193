package dev.fuseline.runtime.spi.time;

import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.codec.Schema;
import dev.fuseline.runtime.spi.Memory;
import dev.fuseline.runtime.spi.state.KeyTable;
import dev.fuseline.runtime.spi.state.KeyedStore;
import org.jspecify.annotations.Nullable;

/** The timers of one kind for every key of a table. A key's first lies in its row, and any others in a timeline. */
final class Timers extends KeyedStore {
    // The word holds the first timer XOR Long.MIN_VALUE, so that a new row has none.
    private static final long NO_TIMER = Long.MIN_VALUE;

    final Agenda agenda;
    private final KeyScope scope;
    private final KeyTable table;
    private final int word;
    private final int ref;

    /** Takes two words and one object of the table's rows, from these columns on. */
    Timers(KeyScope scope, String name, int word, int ref, Memory memory) {
        super(scope.operator, name, scope.key);
        this.scope = scope;
        this.table = scope.table();
        this.word = word;
        this.ref = ref;
        agenda = new Agenda(table, word + 1, memory);
    }

    boolean hasAny(int slot) {
        return first(slot) != NO_TIMER;
    }

    long first(int slot) {
        return table.words[slot * table.wordsPerRow + word] ^ NO_TIMER;
    }

    void set(int slot, long requested) {
        long time = Math.max(requested, NO_TIMER + 1);
        long first = first(slot);
        if (first == NO_TIMER || time < first) {
            setFirst(slot, time);
            agenda.wakeAt(slot, time);
        }
        if (first != NO_TIMER && time != first) {
            addLater(slot, Math.max(first, time));
        }
    }

    void cancel(int slot, long time) {
        if (hasAny(slot) && time == first(slot)) {
            removeFirst(slot);
            return;
        }
        Timeline later = later(slot);
        if (later != null) {
            later.remove(time);
        }
    }

    void removeFirst(int slot) {
        Timeline later = later(slot);
        if (later == null || later.isEmpty()) {
            setFirst(slot, NO_TIMER);
        } else {
            setFirst(slot, later.firstTime());
            later.removeFirst();
        }
    }

    @Override
    public Schema schema() {
        return entrySchema(KeyScope.lastRecordField(), Schema.field("time", Schema.VAR_LONG));
    }

    @Override
    public void snapshot(Entries entries) {
        Timeline.Position position = new Timeline.Position();
        for (int slot = table.next(KeyTable.NONE); slot >= 0; slot = table.next(slot)) {
            if (hasAny(slot)) {
                write(slot, first(slot), entries);
                position.seek(later(slot), Long.MIN_VALUE);
                while (position.advance(Long.MAX_VALUE)) {
                    write(slot, position.time(), entries);
                }
            }
        }
    }

    @Override
    public void restoreEntry(ByteReader in) {
        int slot = table.slotOf(readKey(in), 0);
        scope.readLastRecord(slot, in);
        set(slot, in.readVarLong());
    }

    private void write(int slot, long time, Entries entries) {
        ByteWriter out = startEntry(entries, table, slot);
        scope.writeLastRecord(slot, out);
        out.writeVarLong(time);
    }

    private void setFirst(int slot, long time) {
        table.words[slot * table.wordsPerRow + word] = time ^ NO_TIMER;
    }

    private @Nullable Timeline later(int slot) {
        return (Timeline) table.refs[slot * table.refsPerRow + ref];
    }

    private void addLater(int slot, long time) {
        Timeline later = later(slot);
        if (later == null) {
            later = new Timeline();
            table.refs[slot * table.refsPerRow + ref] = later;
        }
        if (!later.contains(time)) {
            later.add(time, null);
        }
    }
}
