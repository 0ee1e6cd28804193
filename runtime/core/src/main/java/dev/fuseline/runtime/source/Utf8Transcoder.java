package dev.fuseline.runtime.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;

/** Text of another charset as UTF-8. Unlike a {@code Reader} it can go on after the end of a file that grows. */
public final class Utf8Transcoder extends InputStream {
    private static final int BUFFER = 16 * 1024;

    private final InputStream in;
    private final CharsetDecoder decoder;
    private final boolean growing;
    private final ByteBuffer undecoded = ByteBuffer.allocate(BUFFER);
    private final CharBuffer text;
    private ByteBuffer ready = ByteBuffer.allocate(0);

    /** @param growing true if the stream may have more after its end, such as the rest of a character */
    public Utf8Transcoder(InputStream in, Charset charset, boolean growing) {
        this.in = in;
        this.decoder = charset.newDecoder();
        this.growing = growing;
        this.text = CharBuffer.allocate((int) Math.ceil(BUFFER * (double) decoder.maxCharsPerByte()));
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] bytes, int from, int length) throws IOException {
        while (!ready.hasRemaining()) {
            int count = in.read(undecoded.array(), undecoded.position(), undecoded.remaining());
            if (count < 0 && (growing || undecoded.position() == 0)) {
                return -1;
            }
            undecoded.position(undecoded.position() + Math.max(0, count)).flip();
            if (decoder.decode(undecoded, text.clear(), count < 0).isError()) {
                throw new IOException(
                        "it has bytes that are not " + decoder.charset().name());
            }
            undecoded.compact();
            ready = StandardCharsets.UTF_8.encode(text.flip());
        }
        int count = Math.min(length, ready.remaining());
        ready.get(bytes, from, count);
        return count;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
