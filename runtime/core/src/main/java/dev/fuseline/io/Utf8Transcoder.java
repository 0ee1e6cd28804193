package dev.fuseline.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;

/** Text in another charset, as a stream of UTF-8. */
final class Utf8Transcoder extends InputStream {
    private static final int CHARS = 1 << 14;

    private final Reader text;
    private final Charset charset;
    private final CharsetEncoder encoder = StandardCharsets.UTF_8.newEncoder();
    private final CharBuffer chars = CharBuffer.allocate(CHARS);
    private final ByteBuffer bytes = ByteBuffer.allocate(3 * CHARS).limit(0);

    Utf8Transcoder(InputStream in, Charset charset) {
        this.text = new InputStreamReader(in, charset.newDecoder());
        this.charset = charset;
    }

    @Override
    public int read() throws IOException {
        return refill() ? bytes.get() & 0xFF : -1;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        if (!refill()) {
            return -1;
        }
        int count = Math.min(length, bytes.remaining());
        bytes.get(target, offset, count);
        return count;
    }

    @Override
    public void close() throws IOException {
        text.close();
    }

    private boolean refill() throws IOException {
        try {
            while (!bytes.hasRemaining() && text.read(chars) >= 0) {
                if (encoder.encode(chars.flip(), bytes.clear(), false).isError()) {
                    throw new CharacterCodingException();
                }
                chars.compact();
                bytes.flip();
            }
        } catch (CharacterCodingException e) {
            throw new IOException("it has bytes that are not " + charset.name(), e);
        }
        return bytes.hasRemaining();
    }
}
