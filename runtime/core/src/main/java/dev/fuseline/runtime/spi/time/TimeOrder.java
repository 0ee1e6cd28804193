package dev.fuseline.runtime.spi.time;

import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.codec.Schema;
import dev.fuseline.runtime.codec.TypeCodec;
import dev.fuseline.runtime.spi.Memory;
import dev.fuseline.runtime.spi.StoredState;
import dev.fuseline.runtime.spi.state.KeyType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Holds the records of an {@code @InTimeOrder} operator until the watermark passes them. They leave by time; a key's
 * records of one time leave by input and then by their fields.
 */
public final class TimeOrder {
    // A record's tag is its key's hash above its input, with 31 bits to spare for its place among the ties. So one
    // sort of longs brings a key's ties together, and only those are compared.
    private static final int INPUT_SHIFT = 31;
    private static final long PLACE = (1L << INPUT_SHIFT) - 1;

    private final String operator;
    private final KeyType key;
    private final TimeQueue queue;
    private final List<Waiting<?>> inputs = new ArrayList<>();
    private long[] tags = new long[16];
    private @Nullable Object[] taken = new Object[16];
    private @Nullable Object[] ties = new Object[16];
    private int tieCount;
    private int nextTie;
    private long time;

    public TimeOrder(String operator, KeyType key, Memory memory) {
        this.operator = operator;
        this.key = key;
        queue = new TimeQueue(true, memory);
    }

    /** Declares the next of at most two inputs. */
    public <T> Waiting<T> input(Comparator<? super T> byFields, TypeCodec<T> codec) {
        Waiting<T> input = new Waiting<>(inputs.size(), byFields, codec);
        inputs.add(input);
        return input;
    }

    /** The time up to which timers fire before the next record leaves. */
    public long timersDueBy(long watermark) {
        if (nextTie < tieCount) {
            return time - 1;
        }
        return queue.hasDue(watermark) ? queue.earliest() - 1 : watermark;
    }

    /** Moves to the next record, if there is one up to the watermark. */
    public boolean next(long watermark) {
        if (nextTie == tieCount) {
            Arrays.fill(ties, 0, tieCount, null);
            if (!queue.hasDue(watermark)) {
                return false;
            }
            takeTies(queue.earliest());
        }
        nextTie++;
        return true;
    }

    /** The time of the current record. */
    public long time() {
        return time;
    }

    private void takeTies(long tiedAt) {
        time = tiedAt;
        nextTie = 0;
        tieCount = 0;
        while (queue.hasDue(tiedAt)) {
            queue.take();
            if (tieCount == tags.length) {
                tags = Arrays.copyOf(tags, 2 * tieCount);
                taken = Arrays.copyOf(taken, 2 * tieCount);
                ties = new Object[2 * tieCount];
            }
            tags[tieCount] = queue.word | tieCount;
            taken[tieCount++] = queue.object;
        }
        Arrays.sort(tags, 0, tieCount);
        int runStart = 0;
        for (int i = 0; i < tieCount; i++) {
            ties[i] = taken[(int) (tags[i] & PLACE)];
            if (i + 1 == tieCount || ((tags[i] ^ tags[i + 1]) & ~PLACE) != 0) {
                if (i > runStart) {
                    inputs.get(inputOf(tags[i])).sort(runStart, i + 1);
                }
                runStart = i + 1;
            }
        }
        Arrays.fill(taken, 0, tieCount, null);
    }

    private static int inputOf(long tag) {
        return (int) (tag >>> INPUT_SHIFT) & 1;
    }

    /** The waiting records of one input. */
    @SuppressWarnings({"unchecked", "NullAway"}) // A tag says which input an object is a record of.
    public final class Waiting<T> implements StoredState {
        private final int input;
        private final Comparator<? super T> byFields;
        private final TypeCodec<T> codec;

        private Waiting(int input, Comparator<? super T> byFields, TypeCodec<T> codec) {
            this.input = input;
            this.byFields = byFields;
            this.codec = codec;
        }

        public void add(int keyHash, long recordTime, T record) {
            queue.add(recordTime, (long) keyHash << Integer.SIZE | (long) input << INPUT_SHIFT, record);
        }

        /** Whether the current record is of this input. */
        public boolean hasCurrent() {
            return inputOf(tags[nextTie - 1]) == input;
        }

        public T current() {
            return (T) ties[nextTie - 1];
        }

        @Override
        public String operator() {
            return operator;
        }

        @Override
        public String name() {
            return input == 0 ? "waiting records" : "waiting records of the second input";
        }

        @Override
        public Scope scope() {
            return key.scope();
        }

        @Override
        public Schema schema() {
            return Schema.strictRecord(
                    "Entry",
                    Schema.field("hash", key.labelled(Schema.INT)),
                    Schema.field("time", Schema.VAR_LONG),
                    Schema.field("record", codec.schema()));
        }

        @Override
        public void snapshot(Entries entries) {
            queue.forEach((recordTime, tag, record) -> {
                if (inputOf(tag) == input) {
                    int keyHash = (int) (tag >>> Integer.SIZE);
                    ByteWriter out = entries.next(key.group(keyHash));
                    out.writeInt(keyHash);
                    out.writeVarLong(recordTime);
                    codec.write((T) record, out);
                }
            });
        }

        @Override
        public void restoreEntry(ByteReader in) {
            add(in.readInt(), in.readVarLong(), codec.read(in));
        }

        private void sort(int from, int to) {
            Arrays.sort((T[]) ties, from, to, byFields);
        }
    }
}
