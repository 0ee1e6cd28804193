package dev.fuseline.runtime.spi.join;

import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.codec.Schema;
import dev.fuseline.runtime.codec.TypeCodec;
import dev.fuseline.runtime.spi.Memory;
import dev.fuseline.runtime.spi.state.KeyTable;
import dev.fuseline.runtime.spi.state.KeyType;
import dev.fuseline.runtime.spi.state.KeyedStore;
import dev.fuseline.runtime.spi.state.PettyMemory;
import dev.fuseline.runtime.spi.state.RowCursor;
import dev.fuseline.runtime.spi.time.Agenda;
import dev.fuseline.runtime.spi.time.Timeline;
import org.jspecify.annotations.Nullable;

/**
 * The records of an interval join, or a join of all history, by key and side. A new record is matched with those of
 * the other side and kept until the watermark passes the last time that a partner could have.
 */
public final class JoinBuffers extends RowCursor {
    private static final int BYTES_PER_RECORD = 16;

    /** A record of an outer side that has had no partner yet. */
    private static final class Alone {
        final Object record;

        Alone(Object record) {
            this.record = record;
        }
    }

    private final String operator;
    private final KeyType key;
    private final boolean bounded;
    private final long lower;
    private final long upper;
    private final KeyTable table;
    private final Agenda agenda;
    private final Memory recordMemory;
    private final Timeline.Position partner = new Timeline.Position();
    private long lastPartnerTime;
    private long watermarkLag;
    private int evicting = KeyTable.NONE;

    // The current partner, or the current record that stayed alone.
    private @Nullable Object record;
    private long time;
    private int aloneSide;

    private JoinBuffers(String operator, KeyType key, boolean bounded, long lower, long upper, Memory memory) {
        this.operator = operator;
        this.key = key;
        this.bounded = bounded;
        this.lower = lower;
        this.upper = upper;
        table = key.newTable(1, 2, memory);
        agenda = new Agenda(table, key.words(), memory);
        recordMemory = new PettyMemory(memory);
    }

    /** Pairs records for which the second's time minus the first's is within inclusive bounds. */
    public static JoinBuffers within(String operator, KeyType key, long lower, long upper, Memory memory) {
        if (lower > upper) {
            throw new IllegalArgumentException("the lower bound of " + operator + "'s @Within is above its upper one");
        }
        return new JoinBuffers(operator, key, true, lower, upper, memory);
    }

    public static JoinBuffers ofAllHistory(String operator, KeyType key, Memory memory) {
        return new JoinBuffers(operator, key, false, 0, 0, memory);
    }

    /** Declares side 0 or 1. The records of an outer side are given out even if they find no partner. */
    public <T> Side<T> side(int side, boolean outer, TypeCodec<T> codec) {
        if (outer) {
            watermarkLag = Math.max(watermarkLag, reach(side));
        }
        return new Side<>(side, outer, codec);
    }

    public KeyTable table() {
        return table;
    }

    /** Moves to the next partner of the record that was added last. */
    public boolean nextPartner() {
        if (!partner.advance(lastPartnerTime)) {
            return false;
        }
        Object value = partner.value();
        if (value instanceof Alone alone) {
            value = alone.record;
            partner.replace(value);
        }
        record = value;
        time = partner.time();
        return true;
    }

    /** Frees the records that a watermark passes, stopping at each one of an outer side that found no partner. */
    public boolean nextAlone(long watermark) {
        if (evicting == KeyTable.NONE) {
            evicting = agenda.nextDue(watermark);
        }
        for (; evicting != KeyTable.NONE; evicting = agenda.nextDue(watermark)) {
            if (evictToAlone(0, watermark) || evictToAlone(1, watermark)) {
                select(table, evicting);
                return true;
            }
            if (timeline(evicting, 0) == null && timeline(evicting, 1) == null) {
                table.remove(evicting);
            }
        }
        agenda.tidy(table.trim());
        return false;
    }

    /** The time of the current record. */
    public long time() {
        return time;
    }

    /** The watermark to pass on: behind every record that may yet be given out alone. */
    public long hold(long watermark) {
        boolean extreme = watermark == Long.MAX_VALUE || watermark <= Long.MIN_VALUE + watermarkLag;
        return extreme ? watermark : watermark - watermarkLag;
    }

    /** How far after its own time a record's partners may lie. */
    private long reach(int side) {
        return side == 0 ? upper : -lower;
    }

    private int index(int slot, int side) {
        return slot * table.refsPerRow + key.refs() + side;
    }

    private @Nullable Timeline timeline(int slot, int side) {
        return (Timeline) table.refs[index(slot, side)];
    }

    private boolean evictToAlone(int side, long watermark) {
        Timeline timeline = timeline(evicting, side);
        if (timeline == null) {
            return false;
        }
        while (!timeline.isEmpty()) {
            time = timeline.firstTime();
            if (time + reach(side) > watermark) {
                agenda.wakeAt(evicting, time + reach(side));
                return false;
            }
            recordMemory.adjust(-BYTES_PER_RECORD);
            if (timeline.removeFirst() instanceof Alone alone) {
                record = alone.record;
                aloneSide = side;
                return true;
            }
        }
        table.refs[index(evicting, side)] = null;
        return false;
    }

    /** The records of one input. */
    @SuppressWarnings({"unchecked", "NullAway"}) // A side's timelines hold only its own records.
    public final class Side<T> extends KeyedStore {
        private final int side;
        private final boolean outer;
        private final TypeCodec<T> codec;

        private Side(int side, boolean outer, TypeCodec<T> codec) {
            super(operator, side == 0 ? "first side" : "second side", key);
            this.side = side;
            this.outer = outer;
            this.codec = codec;
        }

        /** Keeps a record, and makes {@link #nextPartner} give its partners. */
        public void add(int slot, T added, long addedTime) {
            Timeline others = timeline(slot, 1 - side);
            long firstPartnerTime = bounded ? Math.subtractExact(addedTime, reach(1 - side)) : Long.MIN_VALUE;
            lastPartnerTime = bounded ? Math.addExact(addedTime, reach(side)) : Long.MAX_VALUE;
            boolean alone = false;
            if (outer) {
                partner.seek(others, firstPartnerTime);
                alone = !partner.advance(lastPartnerTime);
            }
            partner.seek(others, firstPartnerTime);
            keep(slot, added, addedTime, alone);
        }

        /** Whether the record that {@link #nextAlone} stopped at is of this side. */
        public boolean hasCurrent() {
            return aloneSide == side;
        }

        /** The current record, which must be of this side. It is still kept, so a user gets a copy if it is mutable. */
        public T current() {
            return (T) record;
        }

        @Override
        public Schema schema() {
            // A record's "alone" means nothing on a side that is not outer.
            return Schema.tagged(
                    outer ? "outer" : "inner",
                    entrySchema(
                            Schema.field("record", codec.schema()),
                            Schema.field("time", Schema.VAR_LONG),
                            Schema.field("alone", Schema.BOOLEAN)));
        }

        @Override
        public void snapshot(Entries entries) {
            Timeline.Position position = new Timeline.Position();
            for (int slot = table.next(KeyTable.NONE); slot >= 0; slot = table.next(slot)) {
                position.seek(timeline(slot, side), Long.MIN_VALUE);
                while (position.advance(Long.MAX_VALUE)) {
                    Object value = position.value();
                    ByteWriter out = startEntry(entries, table, slot);
                    codec.write((T) (value instanceof Alone alone ? alone.record : value), out);
                    out.writeVarLong(position.time());
                    out.writeBoolean(value instanceof Alone);
                }
            }
        }

        @Override
        public void restoreEntry(ByteReader in) {
            keep(table.slotOf(readKey(in), 0), codec.read(in), in.readVarLong(), in.readBoolean());
        }

        private void keep(int slot, T kept, long keptTime, boolean alone) {
            Timeline timeline = timeline(slot, side);
            if (timeline == null) {
                timeline = new Timeline();
                table.refs[index(slot, side)] = timeline;
            }
            timeline.add(keptTime, alone ? new Alone(kept) : kept);
            recordMemory.adjust(BYTES_PER_RECORD);
            if (bounded) {
                agenda.wakeAt(slot, keptTime + reach(side));
            }
        }
    }
}
