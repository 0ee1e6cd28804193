package dev.fuseline.runtime.sink;

import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A part of an {@link AtomicFileOutput}, of which the first {@code length} bytes count.
 *
 * @param last whether its writer had seen the end of the input, so that the file may be in place already
 */
record Piece(String name, long length, boolean last) {
    Path in(Path staging) {
        return staging.resolve(name);
    }

    static byte[] write(List<Piece> pieces) {
        ByteWriter out = new ByteWriter();
        for (Piece piece : pieces) {
            out.writeString(piece.name);
            out.writeLong(piece.length);
            out.writeBoolean(piece.last);
        }
        return out.toByteArray();
    }

    static List<Piece> read(byte[] state) {
        List<Piece> pieces = new ArrayList<>();
        for (ByteReader in = new ByteReader(state); in.hasMore(); ) {
            pieces.add(new Piece(in.readString(), in.readLong(), in.readBoolean()));
        }
        return pieces;
    }
}
