package dev.fuseline.runtime.sink;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** A buffered stream for one thread, whose file can be cut back to any point at which it was settled. */
final class PieceStream extends OutputStream {
    /** Gzip files may be joined end to end, so each stretch between two checkpoints is one. */
    private static final class Member extends GZIPOutputStream {
        Member(OutputStream file) throws IOException {
            super(file, 1 << 16);
        }

        void release() {
            def.end();
        }
    }

    private final FileChannel channel;
    private final OutputStream file;
    private final boolean compressed;
    private final byte[] buffer = new byte[1 << 16];
    private int size;
    private @Nullable Member member;
    private long settled = -1;

    PieceStream(FileChannel channel, boolean compressed) {
        this.channel = channel;
        this.compressed = compressed;
        file = Channels.newOutputStream(channel);
    }

    @Override
    public void write(int value) throws IOException {
        if (size == buffer.length) {
            drain();
        }
        buffer[size++] = (byte) value;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        int done = 0;
        while (length - done > buffer.length - size) {
            int room = buffer.length - size;
            System.arraycopy(bytes, offset + done, buffer, size, room);
            size += room;
            done += room;
            drain();
        }
        System.arraycopy(bytes, offset + done, buffer, size, length - done);
        size += length - done;
    }

    /** Writes everything out, and returns the length of the file. */
    long settle(boolean durably) throws IOException {
        // Even a file without records must be valid gzip.
        if (size > 0 || channel.position() == 0) {
            drain();
        }
        if (member != null) {
            member.finish();
            release();
        }
        if (durably && channel.position() != settled) {
            channel.force(false);
        }
        settled = channel.position();
        return settled;
    }

    /** Drops what was not settled. */
    @Override
    public void close() throws IOException {
        release();
        channel.close();
    }

    private void drain() throws IOException {
        if (compressed && member == null) {
            member = new Member(file);
        }
        (member != null ? member : file).write(buffer, 0, size);
        size = 0;
    }

    private void release() {
        if (member != null) {
            member.release();
            member = null;
        }
    }
}
