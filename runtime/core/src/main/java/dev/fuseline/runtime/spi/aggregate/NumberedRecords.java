package dev.fuseline.runtime.spi.aggregate;

import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.codec.Schema;
import dev.fuseline.runtime.codec.TypeCodec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** An aggregate that keeps records, each beside a number by which it is ordered. */
abstract class NumberedRecords<T> {
    private static final long[] NO_NUMBERS = {};
    private static final Object[] NO_RECORDS = {};

    final TypeCodec<T> codec;
    long[] numbers = NO_NUMBERS;
    Object[] records = NO_RECORDS;
    int size;

    NumberedRecords(TypeCodec<T> codec) {
        this.codec = codec;
    }

    /** Takes a record that nothing else will change. */
    public abstract void add(T record, long number);

    @SuppressWarnings("unchecked")
    final T record(int index) {
        return (T) records[index];
    }

    /** Makes sure that there is room at {@link #size}. */
    final void makeRoom(int limit) {
        if (size == records.length) {
            int capacity = (int) Math.min(limit, Math.max(4, 2L * size));
            numbers = Arrays.copyOf(numbers, capacity);
            records = Arrays.copyOf(records, capacity);
        }
    }

    /** The records as they lie, in a list that a user's method may keep and change. */
    final List<T> copies() {
        List<T> copies = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            copies.add(codec.copy(record(i)));
        }
        return copies;
    }

    abstract static class Type<T, A extends NumberedRecords<T>> extends AccumulatorType<A> {
        private final String numberName;
        private final TypeCodec<T> codec;

        Type(String numberName, TypeCodec<T> codec) {
            this.numberName = numberName;
            this.codec = codec;
        }

        @Override
        final void merge(A into, A from) {
            for (int i = 0; i < from.size; i++) {
                into.add(from.record(i), from.numbers[i]);
            }
        }

        @Override
        final int weight(A kept) {
            return kept.size;
        }

        @Override
        final Schema schema() {
            return Schema.list(Schema.strictRecord(
                    "Kept", Schema.field("record", codec.schema()), Schema.field(numberName, Schema.VAR_LONG)));
        }

        @Override
        final void write(A kept, ByteWriter out) {
            out.writeVarInt(kept.size);
            for (int i = 0; i < kept.size; i++) {
                codec.write(kept.record(i), out);
                out.writeVarLong(kept.numbers[i]);
            }
        }

        @Override
        final A read(ByteReader in) {
            A kept = create();
            for (int count = in.readCount(); count > 0; count--) {
                kept.add(codec.read(in), in.readVarLong());
            }
            return kept;
        }
    }
}
