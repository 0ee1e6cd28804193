package dev.fuseline.formats.read;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Turns offsets into line numbers by reading the file a second time, so that a file without bad rows pays nothing for
 * them, and a reader that starts in the middle still gives true ones. Offsets must not decrease.
 */
final class LineCounter implements AutoCloseable {
    private static final int BUFFER = 64 * 1024;

    private final TextFile file;
    private TextFile.@Nullable Stream in;
    private byte[] buffer = {};
    private long offset;
    private long line = 1;
    private byte previous;

    LineCounter(TextFile file) {
        this.file = file;
    }

    long lineAt(long target) throws IOException {
        if (in == null) {
            in = file.open(offset);
            buffer = new byte[BUFFER];
        }
        while (offset < target) {
            int length = in.fill(buffer, 0, (int) Math.min(BUFFER, target - offset));
            if (length == 0) {
                break;
            }
            offset += length;
            for (int i = 0; i < length; i++) {
                if (buffer[i] == '\r' || (buffer[i] == '\n' && previous != '\r')) {
                    line++;
                }
                previous = buffer[i];
            }
        }
        return line;
    }

    @Override
    public void close() throws IOException {
        if (in != null) {
            in.close();
            in = null;
        }
    }
}
