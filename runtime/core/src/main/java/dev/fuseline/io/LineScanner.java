package dev.fuseline.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Cuts a stream of UTF-8 into lines, in bounded memory. Subclasses decide when to read, and where to stop. */
abstract class LineScanner {
    private static final int BLOCK = 1 << 16;
    private static final int KEPT_OF_LONG_LINE = 1024;

    private final String origin;
    private byte[] buffer = new byte[BLOCK];
    private int start;
    private int limit;

    // The bytes last read, as Latin-1: String.indexOf searches them with vector instructions.
    private String block = "";
    private int blockStart;
    private int nextReturn;

    private long bufferOffset;
    private boolean afterReturn;
    private boolean skipping;
    private boolean endOfStream;
    private long lines;

    /** @param skipFirstLine true to drop everything up to the first line break */
    LineScanner(String origin, long offset, boolean skipFirstLine) {
        this.origin = origin;
        bufferOffset = offset;
        skipping = skipFirstLine;
    }

    /** How many lines come before the first one that this scanner gives. Asked only for a rejection. */
    abstract long linesBefore() throws IOException;

    /** What a user can do about bytes that are not UTF-8. */
    abstract String encodingAdvice();

    /** The place in the stream of the first byte that is not part of a line given. */
    final long offset() {
        return bufferOffset + start;
    }

    final long lines() {
        return lines;
    }

    final boolean isExhausted() {
        return endOfStream && start == limit;
    }

    /** Reads once. Call it only when {@link #scan} has asked for it. */
    final void fill(InputStream in) throws IOException {
        if (start > 0) {
            System.arraycopy(buffer, start, buffer, 0, limit - start);
            bufferOffset += start;
            limit -= start;
            start = 0;
        } else if (limit == buffer.length) {
            buffer = Arrays.copyOf(buffer, Math.min(buffer.length * 2, Inputs.MAX_LINE_BYTES + BLOCK));
        }
        block = "";
        blockStart = limit;
        nextReturn = limit;
        int count = in.read(buffer, limit, Math.min(BLOCK, buffer.length - limit));
        endOfStream = count < 0;
        if (count > 0) {
            block = new String(buffer, limit, count, StandardCharsets.ISO_8859_1);
            limit += count;
            nextReturn = find('\r', blockStart);
        }
    }

    /**
     * Adds up to {@code maxLines} buffered lines, of those that start before {@code end}.
     *
     * @return true if it stopped for want of bytes
     */
    final boolean scan(Chunk<String> out, int maxLines, long end) throws IOException {
        int nextFeed = -1;
        for (int added = 0; added < maxLines; added++) {
            if (afterReturn && start < limit) {
                afterReturn = false;
                start += buffer[start] == '\n' ? 1 : 0;
            }
            if (offset() >= end) {
                return false;
            }
            nextFeed = nextFeed < start ? find('\n', start) : nextFeed;
            nextReturn = nextReturn < start ? find('\r', start) : nextReturn;
            int stop = Math.min(nextFeed, nextReturn);
            if (stop == limit) {
                return unfinishedLine(out);
            }
            if (skipping) {
                skipping = false;
            } else {
                give(out, stop);
            }
            afterReturn = stop == nextReturn;
            start = stop + 1;
        }
        return false;
    }

    private int find(char character, int from) {
        int index = block.indexOf(character, from - blockStart);
        return index < 0 ? limit : blockStart + index;
    }

    private boolean unfinishedLine(Chunk<String> out) throws IOException {
        if (!skipping && start < limit && (endOfStream || limit - start > Inputs.MAX_LINE_BYTES)) {
            give(out, limit);
            skipping = true;
        }
        if (skipping) {
            start = limit;
        }
        return !endOfStream;
    }

    private void give(Chunk<String> out, int stop) throws IOException {
        lines++;
        int length = stop - start;
        if (length > Inputs.MAX_LINE_BYTES) {
            reject(out, KEPT_OF_LONG_LINE, "the line is longer than the limit of 16 MiB");
            return;
        }
        String line = new String(buffer, start, length, StandardCharsets.UTF_8);
        // This costs nothing for a string of Latin-1, which cannot hold the replacement character.
        if (line.indexOf('\uFFFD') >= 0 && !isUtf8(length)) {
            reject(out, length, "the line is not UTF-8. " + encodingAdvice());
        } else {
            out.addNew(offset() == 0 && line.startsWith("\uFEFF") ? line.substring(1) : line);
        }
    }

    private boolean isUtf8(int length) {
        try {
            StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(buffer, start, length));
            return true;
        } catch (CharacterCodingException e) {
            return false;
        }
    }

    private void reject(Chunk<String> out, int length, String reason) throws IOException {
        out.reject(
                Rejected.of(origin, linesBefore() + lines, Arrays.copyOfRange(buffer, start, start + length), reason));
    }
}
