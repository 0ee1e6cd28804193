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
    // A key's row has a reference and a word for each side. Most keys have one record on a side, which lies there with
    // its time. Further records move into a Timeline, and the word becomes IN_TIMELINE.
    private static final long IN_TIMELINE = Long.MAX_VALUE;
    private static final int NO_PARTNER = -1;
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
    private final boolean[] isOuter = new boolean[2];
    private final Timeline.Position partner = new Timeline.Position();
    private int lonePartner = NO_PARTNER;
    private long lonePartnerTime;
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
        table = key.newTable(3, 2, memory);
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
        isOuter[side] = outer;
        if (outer) {
            watermarkLag = Math.max(watermarkLag, reach(side));
        }
        return new Side<>(side, codec);
    }

    public KeyTable table() {
        return table;
    }

    /** Moves to the next partner of the record that was added last. */
    public boolean nextPartner() {
        if (lonePartner != NO_PARTNER) {
            Object value = table.refs[lonePartner];
            if (value instanceof Alone alone) {
                value = alone.record;
                table.refs[lonePartner] = value;
            }
            record = value;
            time = lonePartnerTime;
            lonePartner = NO_PARTNER;
            return true;
        }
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
            if (table.refs[index(evicting, 0)] == null && table.refs[index(evicting, 1)] == null) {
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

    private int timeIndex(int slot, int side) {
        return slot * table.wordsPerRow + key.words() + 1 + side;
    }

    /** The side's timeline, or null if it has at most one record. */
    private @Nullable Timeline timeline(int slot, int side) {
        return table.words[timeIndex(slot, side)] == IN_TIMELINE ? (Timeline) table.refs[index(slot, side)] : null;
    }

    private Timeline timelineToAddTo(int slot, int side) {
        Timeline timeline = timeline(slot, side);
        if (timeline == null) {
            timeline = new Timeline();
            Object lone = table.refs[index(slot, side)];
            if (lone != null) {
                timeline.add(table.words[timeIndex(slot, side)], lone);
            }
            table.refs[index(slot, side)] = timeline;
            table.words[timeIndex(slot, side)] = IN_TIMELINE;
        }
        return timeline;
    }

    /** Makes {@link #nextPartner} give a side's records from this time up to {@link #lastPartnerTime}. */
    private void seekPartners(int slot, int side, long firstTime) {
        Timeline timeline = timeline(slot, side);
        partner.seek(timeline, firstTime);
        lonePartnerTime = table.words[timeIndex(slot, side)];
        boolean isLone = timeline == null && table.refs[index(slot, side)] != null;
        boolean matches = isLone && firstTime <= lonePartnerTime && lonePartnerTime <= lastPartnerTime;
        lonePartner = matches ? index(slot, side) : NO_PARTNER;
    }

    private boolean evictToAlone(int side, long watermark) {
        int at = index(evicting, side);
        Timeline timeline = timeline(evicting, side);
        while (table.refs[at] != null) {
            time = timeline == null ? table.words[timeIndex(evicting, side)] : timeline.firstTime();
            if (time + reach(side) > watermark) {
                agenda.wakeAt(evicting, time + reach(side));
                return false;
            }
            recordMemory.adjust(-BYTES_PER_RECORD);
            Object evicted = timeline == null ? table.refs[at] : timeline.removeFirst();
            if (timeline == null || timeline.isEmpty()) {
                table.refs[at] = null;
            }
            if (isOuter[side] && evicted instanceof Alone alone) {
                record = alone.record;
                aloneSide = side;
                return true;
            }
        }
        return false;
    }

    /** The records of one input. */
    @SuppressWarnings({"unchecked", "NullAway"}) // A side's timelines hold only its own records.
    public final class Side<T> extends KeyedStore {
        private final int side;
        private final TypeCodec<T> codec;

        private Side(int side, TypeCodec<T> codec) {
            super(operator, side == 0 ? "first side" : "second side", key);
            this.side = side;
            this.codec = codec;
        }

        /** Keeps a record, and makes {@link #nextPartner} give its partners. */
        public void add(int slot, T added, long addedTime) {
            long firstPartnerTime = bounded ? Math.subtractExact(addedTime, reach(1 - side)) : Long.MIN_VALUE;
            lastPartnerTime = bounded ? Math.addExact(addedTime, reach(side)) : Long.MAX_VALUE;
            boolean alone = false;
            if (isOuter[side]) {
                seekPartners(slot, 1 - side, firstPartnerTime);
                alone = lonePartner == NO_PARTNER && !partner.advance(lastPartnerTime);
            }
            seekPartners(slot, 1 - side, firstPartnerTime);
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
                    isOuter[side] ? "outer" : "inner",
                    entrySchema(
                            Schema.field("record", codec.schema()),
                            Schema.field("time", Schema.VAR_LONG),
                            Schema.field("alone", Schema.BOOLEAN)));
        }

        @Override
        public void snapshot(Entries entries) {
            Timeline.Position position = new Timeline.Position();
            for (int slot = table.next(KeyTable.NONE); slot >= 0; slot = table.next(slot)) {
                Timeline timeline = timeline(slot, side);
                Object lone = timeline == null ? table.refs[index(slot, side)] : null;
                if (lone != null) {
                    write(lone, table.words[timeIndex(slot, side)], startEntry(entries, table, slot));
                }
                position.seek(timeline, Long.MIN_VALUE);
                while (position.advance(Long.MAX_VALUE)) {
                    write(position.value(), position.time(), startEntry(entries, table, slot));
                }
            }
        }

        private void write(Object value, long valueTime, ByteWriter out) {
            codec.write((T) (value instanceof Alone alone ? alone.record : value), out);
            out.writeVarLong(valueTime);
            out.writeBoolean(value instanceof Alone);
        }

        @Override
        public void restoreEntry(ByteReader in) {
            keep(table.slotOf(readKey(in), 0), codec.read(in), in.readVarLong(), in.readBoolean());
        }

        private void keep(int slot, T kept, long keptTime, boolean alone) {
            Object value = alone ? new Alone(kept) : kept;
            if (table.refs[index(slot, side)] == null && keptTime != IN_TIMELINE) {
                table.refs[index(slot, side)] = value;
                table.words[timeIndex(slot, side)] = keptTime;
            } else {
                timelineToAddTo(slot, side).add(keptTime, value);
            }
            recordMemory.adjust(BYTES_PER_RECORD);
            if (bounded) {
                agenda.wakeAt(slot, keptTime + reach(side));
            }
        }
    }
}
