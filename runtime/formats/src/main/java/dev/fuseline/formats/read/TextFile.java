package dev.fuseline.formats.read;

import dev.fuseline.io.ConnectorException;
import dev.fuseline.runtime.source.FileMark;
import dev.fuseline.runtime.source.Utf8Transcoder;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/**
 * A file as a run of UTF-8 without a byte-order mark, whatever its charset and whether or not it is gzipped. Offsets
 * count the bytes of that run, and for a plain UTF-8 file they are those of the file, its mark included.
 */
public final class TextFile {
    /** The reason given for text in the wrong charset. */
    public static final String NOT_UTF_8 =
            "the bytes are not UTF-8: name the file's charset with the option charset(...), such as windows-1252";

    private static final int GZIP_BUFFER = 64 * 1024;

    private final Path path;
    private final Charset charset;
    private final boolean growing;

    /** A file in {@code charset}, unless a byte-order mark says otherwise. A growing file's last row may be unfinished. */
    TextFile(Path path, Charset charset, boolean growing) {
        this.path = path;
        this.charset = charset;
        this.growing = growing;
    }

    /** The first bytes of a file, from {@code start}. If {@code whole}, nothing will ever follow them. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Head(byte[] bytes, int start, boolean whole) {}

    /** Why these bytes look like text in another charset, or null if they do not. */
    public static @Nullable String charsetProblem(byte[] bytes, int from, int to) {
        if (to - from >= 4 && ((bytes[from] | bytes[from + 2]) == 0 || (bytes[from + 1] | bytes[from + 3]) == 0)) {
            return "the bytes are not UTF-8, but may be UTF-16: name the file's charset with the option charset(...)";
        }
        try {
            StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes, from, to - from));
            return null;
        } catch (CharacterCodingException e) {
            return NOT_UTF_8;
        }
    }

    public Path path() {
        return path;
    }

    boolean isGrowing() {
        return growing;
    }

    /** Whether offsets are those of the file, so that reading can start anywhere at no cost. */
    boolean isPlain() throws IOException {
        try (Stream in = open(0)) {
            return in.plain;
        }
    }

    public Head head(int limit) throws IOException {
        try (Stream in = open(0)) {
            byte[] bytes = new byte[limit];
            int length = in.fill(bytes, 0, limit);
            int start = startsWith(bytes, length, 0xef, 0xbb, 0xbf) ? 3 : 0;
            return new Head(Arrays.copyOf(bytes, length), start, length < limit && in.hasEnded());
        }
    }

    Stream open(long offset) throws IOException {
        FileChannel channel = FileChannel.open(path);
        try {
            return new Stream(channel, offset);
        } catch (IOException | RuntimeException e) {
            channel.close();
            throw e;
        }
    }

    private static boolean startsWith(byte[] bytes, int length, int... prefix) {
        for (int i = 0; i < prefix.length; i++) {
            if (i >= length || (bytes[i] & 0xff) != prefix[i]) {
                return false;
            }
        }
        return true;
    }

    /** Reads on from an offset. On a growing file, a read that came up short can be tried again. */
    final class Stream implements AutoCloseable {
        private final FileChannel channel;
        private @Nullable InputStream in;
        private long offset;
        private boolean gzip;
        private boolean plain;
        private boolean ended;
        private long sizeWhenCutShort = -1;

        private Stream(FileChannel channel, long offset) throws IOException {
            this.channel = channel;
            this.offset = offset;
            fill(new byte[0], 0, 0);
        }

        /** Marks the bytes of the file that gave the text up to {@code textOffset}. */
        byte[] mark(long textOffset) throws IOException {
            return FileMark.of(channel, plain ? textOffset : channel.position());
        }

        /** Whether a read has reached an end that nothing can follow. */
        boolean hasEnded() {
            return ended;
        }

        /** Reads up to {@code to}, or as far as the file goes, and returns where the bytes stop. */
        int fill(byte[] bytes, int from, int to) throws IOException {
            int at = from;
            long size = in == null || gzip ? channel.size() : 0;
            try {
                if (in == null && size != sizeWhenCutShort) {
                    in = start();
                }
                while (in != null && at < to && !ended) {
                    int count = in.read(bytes, at, to - at);
                    if (count < 0) {
                        ended = !growing || gzip;
                        break;
                    }
                    at += count;
                    offset += count;
                }
            } catch (EOFException e) {
                if (!growing) {
                    throw new ConnectorException(path + " is cut short: its data ends before it should", e);
                }
                // Still being written. A decompressor cannot go on after this, so start again when there is more.
                closeDecoders();
                sizeWhenCutShort = size;
            } catch (ZipException e) {
                throw new ConnectorException(path + " is a damaged gzip file: " + e.getMessage(), e);
            }
            return at;
        }

        private InputStream start() throws IOException {
            byte[] magic = new byte[4];
            int length = Math.max(0, channel.read(ByteBuffer.wrap(magic), 0));
            if (growing && length < 2) {
                throw new EOFException();
            }
            if (startsWith(magic, length, 'P', 'K', 3, 4)) {
                throw new ConnectorException(path + " is a zip archive or a workbook: unpack it, or save it as text");
            }
            gzip = startsWith(magic, length, 0x1f, 0x8b);
            if (gzip) {
                try (InputStream first = new GZIPInputStream(fromStart())) {
                    length = first.readNBytes(magic, 0, magic.length);
                }
            }
            Charset actual = charset;
            if (startsWith(magic, length, 0xef, 0xbb, 0xbf)) {
                actual = StandardCharsets.UTF_8;
            } else if (startsWith(magic, length, 0xff, 0xfe) || startsWith(magic, length, 0xfe, 0xff)) {
                actual = StandardCharsets.UTF_16;
            }
            boolean utf8 = actual.equals(StandardCharsets.UTF_8);
            plain = utf8 && !gzip;
            InputStream stream = fromStart();
            if (plain) {
                channel.position(offset);
                return stream;
            }
            stream = gzip ? new GZIPInputStream(stream, GZIP_BUFFER) : stream;
            stream = utf8 ? stream : new Utf8Transcoder(stream, actual, growing && !gzip);
            stream.skipNBytes(offset);
            return stream;
        }

        private InputStream fromStart() throws IOException {
            return new FilterInputStream(Channels.newInputStream(channel.position(0))) {
                // The channel outlives the decoders on top of it.
                @Override
                public void close() {}
            };
        }

        private void closeDecoders() throws IOException {
            if (in != null) {
                in.close();
                in = null;
            }
        }

        @Override
        public void close() throws IOException {
            try (channel) {
                closeDecoders();
            }
        }
    }
}
