package dev.fuseline.runtime.spi.window;

import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.codec.Schema;
import dev.fuseline.runtime.spi.FusedTask;
import dev.fuseline.runtime.spi.Memory;
import dev.fuseline.runtime.spi.Rows;
import dev.fuseline.runtime.spi.StoredState;
import dev.fuseline.runtime.spi.aggregate.Aggregates;
import dev.fuseline.runtime.spi.state.KeyTable;
import dev.fuseline.runtime.spi.state.KeyedStore;
import dev.fuseline.runtime.spi.state.PettyMemory;
import dev.fuseline.runtime.spi.time.Agenda;
import java.time.Duration;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Windows that a gap ends. A session runs from its first time to its last plus the gap, and stays open until the
 * watermark reaches that end, so that a record exactly one gap later always joins it.
 */
public final class SessionWindows extends Windows {
    // A key's row holds the session that its latest record joined. Its other open sessions, which most keys do not
    // have, are parked as copies of the row, by their start.
    private static final int PARKED_OVERHEAD_BYTES = 128;

    private final long gap;
    private final Aggregates aggregates;
    private final KeyTable table;
    private final Agenda agenda;
    private final Memory parkedMemory;
    private final Rows result;
    private final Store store;

    // The words after the aggregates. A row without a session has its start equal to its end.
    private final int startWord;
    private final int endWord;
    private final int nextStartWord;

    public SessionWindows(String operator, long gap, Aggregates aggregates, Memory memory) {
        this.gap = gap;
        this.aggregates = aggregates;
        startWord = aggregates.words();
        endWord = startWord + 1;
        nextStartWord = startWord + 2;
        table = aggregates.newTable(4, 1, memory);
        agenda = new Agenda(table, startWord + 3, memory);
        parkedMemory = new PettyMemory(memory);
        result = newSession();
        store = new Store(operator);
    }

    public KeyTable table() {
        return table;
    }

    /** Makes a key's row the session that a record of this time is added to. */
    public void enter(int slot, long time) {
        long[] words = table.words;
        int at = slot * table.wordsPerRow;
        long until = Math.addExact(time, gap);
        long ends = words[at + endWord];
        if (time >= words[at + startWord] && time <= ends && until < words[at + nextStartWord]) {
            words[at + endWord] = Math.max(ends, until);
        } else if (words[at + startWord] == ends) {
            begin(slot, time, until);
        } else if (time <= ends && until >= words[at + startWord] && parked(slot) == null) {
            words[at + startWord] = Math.min(words[at + startWord], time);
        } else {
            cover(slot, time, until);
        }
    }

    @Override
    public StoredState state() {
        return store;
    }

    @Override
    public boolean nextResult(long watermark) {
        for (int slot = agenda.nextDue(watermark); slot >= 0; slot = agenda.nextDue(watermark)) {
            if (earliestEnd(slot) <= watermark) {
                close(slot);
                return true;
            }
            agenda.wakeAt(slot, earliestEnd(slot));
        }
        agenda.tidy(table.trim());
        passed = Math.max(passed, watermark);
        return false;
    }

    /** One behind, because a session whose result has the watermark's own time is still open. */
    @Override
    public long watermark() {
        return passed == Long.MIN_VALUE || passed == Long.MAX_VALUE ? passed : passed - 1;
    }

    @Override
    public long clockDeadline() {
        boolean running = passed != Long.MIN_VALUE && passed != Long.MAX_VALUE;
        return running ? Math.min(agenda.earliest(), passed + gap) + 1 : FusedTask.NEVER;
    }

    private Rows newSession() {
        return new Rows(1, endWord + 1, aggregates.refs());
    }

    private int parkedIndex(int slot) {
        return (slot + 1) * table.refsPerRow - 1;
    }

    private @Nullable NavigableMap<Long, Rows> parked(int slot) {
        return table.<@Nullable NavigableMap<Long, Rows>>ref(parkedIndex(slot));
    }

    private void bookParked(int sessions) {
        parkedMemory.adjust(sessions * (PARKED_OVERHEAD_BYTES + (long) result.wordsPerRow * Long.BYTES));
    }

    private void begin(int slot, long from, long until) {
        int at = slot * table.wordsPerRow;
        table.words[at + startWord] = from;
        table.words[at + endWord] = until;
        table.words[at + nextStartWord] = Long.MAX_VALUE;
        agenda.wakeAt(slot, until);
    }

    /** Makes a key's row the union of a stretch of time and every session that touches it. */
    private void cover(int slot, long from, long until) {
        long[] words = table.words;
        int at = slot * table.wordsPerRow;
        long first = from;
        long last = until;
        if (words[at + startWord] != words[at + endWord]) {
            if (from <= words[at + endWord] && until >= words[at + startWord]) {
                first = Math.min(first, words[at + startWord]);
                last = Math.max(last, words[at + endWord]);
            } else {
                park(slot);
            }
        }
        NavigableMap<Long, Rows> parked = parked(slot);
        if (parked != null) {
            Map.Entry<Long, Rows> touching = parked.floorEntry(last);
            while (touching != null && touching.getValue().words[endWord] >= first) {
                Rows session = touching.getValue();
                parked.remove(touching.getKey());
                bookParked(-1);
                aggregates.absorb(table, slot, session, 0);
                first = Math.min(first, session.words[startWord]);
                last = Math.max(last, session.words[endWord]);
                touching = parked.floorEntry(last);
            }
        }
        words[at + startWord] = first;
        words[at + endWord] = last;
        noteNeighbours(slot, parked);
        agenda.wakeAt(slot, last);
    }

    private void park(int slot) {
        Rows session = newSession();
        session.copyRow(0, table, slot);
        aggregates.reset(table, slot);
        NavigableMap<Long, Rows> parked = parked(slot);
        if (parked == null) {
            parked = new TreeMap<>();
            table.refs[parkedIndex(slot)] = parked;
        }
        parked.put(session.words[startWord], session);
        bookParked(1);
    }

    private void noteNeighbours(int slot, @Nullable NavigableMap<Long, Rows> parked) {
        int at = slot * table.wordsPerRow;
        Long nextStart = parked == null ? null : parked.higherKey(table.words[at + startWord]);
        table.words[at + nextStartWord] = nextStart == null ? Long.MAX_VALUE : nextStart;
        if (parked != null && parked.isEmpty()) {
            table.refs[parkedIndex(slot)] = null;
        }
    }

    private long earliestEnd(int slot) {
        long own = table.words[slot * table.wordsPerRow + endWord];
        NavigableMap<Long, Rows> parked = parked(slot);
        return parked == null ? own : Math.min(own, parked.firstEntry().getValue().words[endWord]);
    }

    /** Moves a key's earliest session to the result. */
    private void close(int slot) {
        NavigableMap<Long, Rows> parked = parked(slot);
        if (parked == null) {
            result.copyRow(0, table, slot);
            table.remove(slot);
        } else {
            Rows session = parked.pollFirstEntry().getValue();
            bookParked(-1);
            if (session.words[startWord] < table.words[slot * table.wordsPerRow + startWord]) {
                result.copyRow(0, session, 0);
            } else {
                result.copyRow(0, table, slot);
                table.copyColumns(slot, session, 0, session.wordsPerRow, session.refsPerRow);
            }
            noteNeighbours(slot, parked);
            agenda.wakeAt(slot, earliestEnd(slot));
        }
        start = result.words[startWord];
        end = result.words[endWord];
        select(result, 0);
    }

    private final class Store extends KeyedStore {
        Store(String operator) {
            super(operator, "windows", aggregates.key());
        }

        @Override
        public Schema schema() {
            return Schema.tagged(
                    "gap " + Duration.ofMillis(gap),
                    entrySchema(
                            Schema.field("start", Schema.VAR_LONG),
                            Schema.field("length", Schema.VAR_LONG),
                            Schema.field("aggregates", aggregates.schema())));
        }

        @Override
        public void snapshot(Entries entries) {
            for (int slot = table.next(KeyTable.NONE); slot >= 0; slot = table.next(slot)) {
                NavigableMap<Long, Rows> parked = parked(slot);
                if (parked != null) {
                    for (Rows session : parked.values()) {
                        write(session, 0, entries);
                    }
                }
                write(table, slot, entries);
            }
        }

        private void write(Rows rows, int row, Entries entries) {
            int at = row * rows.wordsPerRow;
            ByteWriter out = startEntry(entries, rows, row);
            out.writeVarLong(rows.words[at + startWord]);
            out.writeVarLong(rows.words[at + endWord] - rows.words[at + startWord]);
            aggregates.write(rows, row, out);
        }

        @Override
        public void restoreEntry(ByteReader in) {
            int slot = table.slotOf(readKey(in), 0);
            long from = in.readVarLong();
            cover(slot, from, from + in.readVarLong());
            aggregates.read(in, table, slot);
        }
    }
}
