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
    private static final int NO_MORE_REFS = 0;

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
        int end = refs.length == 0 ? batch.size : writeRefs(batch, first, out);
        out.writeVarInt(NO_MORE_REFS);
        out.writeVarInt(end - first);
        out.writeWords(batch.words, first * words, (end - first) * words);
        return end;
    }

    /** Fills an empty batch with what {@link #write} wrote. */
    void read(ByteReader in, Batch batch) {
        @Nullable Object[] values = batch.refs;
        int at = -1;
        for (int step = in.readVarInt(); step != NO_MORE_REFS; step = in.readVarInt()) {
            at += step;
            values[at] = codecAt(at).read(in);
        }
        batch.size = in.readVarInt();
        in.readWords(batch.words, 0, batch.size * words);
    }

    // Each object follows its distance from the one before. Nulls, as short string keys leave, then cost nothing.
    private int writeRefs(Batch batch, int first, ByteWriter out) {
        @Nullable Object[] values = batch.refs;
        int previous = first * refs.length - 1;
        int end = batch.size * refs.length;
        for (int at = previous + 1; at < end; at++) {
            Object value = values[at];
            if (value != null) {
                out.writeVarInt(at - previous);
                previous = at;
                codecAt(at).write(value, out);
                if (out.size() >= ENOUGH_BYTES) {
                    end = (at / refs.length + 1) * refs.length;
                }
            }
        }
        return end / refs.length;
    }

    private TypeCodec<Object> codecAt(int index) {
        return refs[refs.length == 1 ? 0 : index % refs.length];
    }
}
