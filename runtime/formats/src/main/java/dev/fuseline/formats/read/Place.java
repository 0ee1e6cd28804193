package dev.fuseline.formats.read;

import dev.fuseline.io.Split;
import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;

/**
 * What a checkpoint holds of a split besides its offset.
 *
 * @param atRow whether a row is known to start at the offset
 * @param rowsDone how many rows from there on have been read, good or bad, but not counting blank ones
 * @param removed whether a followed file was deleted after its last row had been read
 * @param mark the file's {@link dev.fuseline.runtime.source.FileMark}, or nothing
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Place(boolean atRow, int rowsDone, boolean removed, byte[] mark) {
    static final byte[] NO_MARK = {};

    static Place of(Split split) {
        ByteReader in = new ByteReader(split.state());
        return new Place(in.readBoolean(), in.readVarInt(), in.readBoolean(), in.readByteArray());
    }

    Split in(Split split) {
        ByteWriter out = new ByteWriter();
        out.writeBoolean(atRow);
        out.writeVarInt(rowsDone);
        out.writeBoolean(removed);
        out.writeByteArray(mark);
        return split.withState(out.toByteArray());
    }
}
