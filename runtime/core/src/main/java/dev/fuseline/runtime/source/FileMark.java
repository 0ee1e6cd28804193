package dev.fuseline.runtime.source;

import dev.fuseline.io.ConnectorException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * A fingerprint of a file's first bytes, kept in a checkpoint to refuse a file that was replaced or truncated. A file
 * that has only grown passes.
 *
 * <p>It is stored as the length covered (8 bytes), the number of blocks sampled evenly over that length (4), their
 * CRC-32C (4), and the modification time in milliseconds if the samples leave gaps in a finished file, else 0 (8).
 */
public final class FileMark {
    private static final int BYTES = 24;
    private static final int BLOCK = 4096;
    private static final int BLOCKS_OF_WHOLE = 4096;

    private FileMark() {}

    /** Marks the part of a growing file that has been read, by its start and its end. */
    public static byte[] of(FileChannel file, long readUpTo) throws IOException {
        return mark(readUpTo, 2, checksum(file, readUpTo, 2), 0);
    }

    /** Marks a finished file: by all its bytes up to 16 MiB, and a larger one by samples and its time. */
    public static byte[] whole(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            long size = channel.size();
            boolean complete = size <= (long) BLOCKS_OF_WHOLE * BLOCK;
            int blocks = complete ? BLOCKS_OF_WHOLE : 64;
            long time = complete ? 0 : Files.getLastModifiedTime(file).toMillis();
            return mark(size, blocks, checksum(channel, size, blocks), time);
        }
    }

    /** Refuses a file that no longer starts with what was marked. An empty mark passes. */
    public static void check(Path file, byte[] mark) {
        try {
            String change = change(file, mark);
            if (change != null) {
                throw new ConnectorException("Since the checkpoint, " + file + " " + change
                        + ". Put the earlier file back, or start again with an empty checkpoint directory.");
            }
        } catch (IOException e) {
            throw new ConnectorException("Cannot resume reading " + file + ": " + InputFiles.reason(e) + ".", e);
        }
    }

    /** What has happened to a file that no longer starts with what was marked, such as "was replaced"; or null. */
    public static @Nullable String change(Path file, byte[] mark) throws IOException {
        if (mark.length == 0) {
            return null;
        }
        ByteBuffer stored = ByteBuffer.wrap(mark);
        long length = stored.getLong();
        int blocks = stored.getInt();
        int checksum = stored.getInt();
        long time = stored.getLong();
        try (FileChannel channel = FileChannel.open(file)) {
            long size = channel.size();
            if (size < length) {
                return "was truncated or replaced: it had " + length + " bytes and now has " + size;
            }
            if (checksum(channel, length, blocks) != checksum) {
                return "was replaced: its content has changed";
            }
            if (time != 0 && size == length && Files.getLastModifiedTime(file).toMillis() != time) {
                return "was replaced or edited: its modification time has changed";
            }
            return null;
        }
    }

    private static byte[] mark(long length, int blocks, int checksum, long time) {
        return ByteBuffer.allocate(BYTES)
                .putLong(length)
                .putInt(blocks)
                .putInt(checksum)
                .putLong(time)
                .array();
    }

    private static int checksum(FileChannel file, long length, int blocks) throws IOException {
        CRC32C crc = new CRC32C();
        if (length <= (long) blocks * BLOCK) {
            add(file, 0, length, crc);
        } else {
            for (int block = 0; block < blocks; block++) {
                long start = block == blocks - 1 ? length - BLOCK : (length - BLOCK) / (blocks - 1) * block;
                add(file, start, start + BLOCK, crc);
            }
        }
        return (int) crc.getValue();
    }

    private static void add(FileChannel file, long start, long end, CRC32C crc) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate((int) Math.min(end - start, 1 << 16));
        for (long at = start; at < end; at += buffer.limit()) {
            buffer.clear().limit((int) Math.min(buffer.capacity(), end - at));
            if (file.read(buffer, at) < 0) {
                return;
            }
            crc.update(buffer.flip());
        }
    }
}
