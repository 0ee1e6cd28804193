package dev.fuseline.flink.exchange;

import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.codec.TypeCodec;
import dev.fuseline.runtime.spi.Batch;
import dev.fuseline.runtime.spi.RowLayout;
import org.jspecify.annotations.Nullable;

/** Turns the rows of one edge into bytes and back: first every row's objects, then every row's words. */
final class RowCodec {
    // Keeps a parcel of large records far below the size at which Flink spills one to disk.
    private static final int ENOUGH_BYTES = 256 * 1024;

    private final int words;
    private final TypeCodec<Object>[] refs;

    @SuppressWarnings("unchecked") // Each codec only meets the column that generated code gave it for.
    RowCodec(RowLayout layout) {
        words = layout.words();
        refs = (TypeCodec<Object>[]) layout.refs().toArray(new TypeCodec<?>[0]);
    }

    Batch newBatch(int capacity) {
        return new Batch(capacity, words, refs.length);
    }

    /** Writes the rows from {@code first} on, or as many as make a parcel, and returns the first that is left. */
    int write(Batch batch, int first, ByteWriter out) {
        int countAt = out.size();
        out.writeInt(0);
        int end = refs.length == 0 ? batch.size : writeRefs(batch, first, out);
        out.setInt(countAt, end - first);
        for (int at = first * words; at < end * words; at++) {
            out.writeLong(batch.words[at]);
        }
        return end;
    }

    /** Fills an empty batch with what {@link #write} wrote. */
    void read(ByteReader in, Batch batch) {
        batch.size = in.readInt();
        @Nullable Object[] values = batch.refs;
        for (int at = 0, end = batch.size * refs.length; at < end; ) {
            for (TypeCodec<Object> codec : refs) {
                values[at++] = in.readBoolean() ? codec.read(in) : null;
            }
        }
        for (int at = 0; at < batch.size * words; at++) {
            batch.words[at] = in.readLong();
        }
    }

    private int writeRefs(Batch batch, int first, ByteWriter out) {
        int row = first;
        for (int at = first * refs.length; row < batch.size && out.size() < ENOUGH_BYTES; row++) {
            for (TypeCodec<Object> codec : refs) {
                Object value = batch.refs[at++];
                out.writeBoolean(value != null);
                if (value != null) {
                    codec.write(value, out);
                }
            }
        }
        return row;
    }
}
