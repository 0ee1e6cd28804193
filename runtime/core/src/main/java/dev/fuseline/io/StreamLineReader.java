package dev.fuseline.io;

import java.io.IOException;
import java.io.InputStream;

/** Reads the lines of a stream that may keep it waiting and cannot be read again. Its offset counts lines. */
final class StreamLineReader extends LineScanner implements Input.Reader<String> {
    private final Split split;
    private final InputStream in;
    private final boolean owned;
    private boolean needsBytes;

    /** @param owned whether to close the stream */
    StreamLineReader(Split split, InputStream in, boolean owned) {
        super(split.sequence(), 0, false);
        this.split = split;
        this.in = in;
        this.owned = owned;
    }

    @Override
    public Input.Status read(Chunk<String> out) {
        try {
            if (needsBytes) {
                fill(in);
            }
            needsBytes = scan(out, out.room(), Split.NO_END);
            if (isExhausted()) {
                return Input.Status.END;
            }
            return needsBytes && in.available() == 0 ? Input.Status.CAUGHT_UP : Input.Status.MORE;
        } catch (IOException e) {
            throw new ConnectorException("Cannot read " + split.sequence() + ": " + e.getMessage() + ".", e);
        }
    }

    @Override
    public void drain(Chunk<String> out) throws IOException {
        scan(out, Integer.MAX_VALUE, Split.NO_END);
    }

    @Override
    public Split position() {
        return split.at(split.offset() + lines());
    }

    @Override
    public void close() throws IOException {
        if (owned) {
            in.close();
        }
    }

    @Override
    long linesBefore() {
        return split.offset();
    }

    @Override
    String encodingAdvice() {
        return "Convert the text to UTF-8 first.";
    }
}
