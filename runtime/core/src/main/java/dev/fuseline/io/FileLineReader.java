package dev.fuseline.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/**
 * Reads the lines that start within a split of a file. It begins one byte early and drops the first line it sees, which
 * belongs to the split before, so any offset is a valid place to start.
 */
final class FileLineReader extends LineScanner implements Input.Reader<String> {
    private static final String ADVICE = "Name the file's charset, as in Inputs.lines(path, Charset.forName(\"%s\")).";

    private final LinesInput input;
    private final Path file;
    private final Split split;
    private final InputStream in;
    private long linesBefore = -1;

    FileLineReader(LinesInput input, Path file, Split split) throws IOException {
        super(split.sequence(), Math.max(0, split.offset() - 1), split.offset() > 0);
        this.input = input;
        this.file = file;
        this.split = split;
        refuseUtf16();
        in = input.text(file, offset());
    }

    @Override
    public Input.Status read(Chunk<String> out) {
        try {
            // One block at a time, so that neither long lines nor a skipped one make a step long.
            if (scan(out, out.room(), split.end())) {
                fill(in);
                scan(out, out.room(), split.end());
            }
        } catch (IOException e) {
            throw LinesInput.unreadable(file, e);
        }
        if (isExhausted() && split.end() != Split.NO_END && offset() < split.end()) {
            throw new ConnectorException(file + " was truncated while the job was reading it.");
        }
        return isExhausted() || offset() >= split.end() ? Input.Status.END : Input.Status.MORE;
    }

    @Override
    public Split position() {
        return split.at(Math.max(split.offset(), offset()));
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    @Override
    String encodingAdvice() {
        return ADVICE.replace("%s", "windows-1252");
    }

    /** Counts the lines that start before the split does. */
    @Override
    long linesBefore() throws IOException {
        if (linesBefore < 0) {
            linesBefore = 0;
            try (InputStream before = input.text(file, 0)) {
                byte[] block = new byte[1 << 16];
                byte previous = '\n';
                int count;
                for (long left = split.offset(); left > 0; left -= count) {
                    count = before.read(block, 0, (int) Math.min(block.length, left));
                    if (count < 0) {
                        break;
                    }
                    for (int i = 0; i < count; i++) {
                        linesBefore += previous == '\n' || (previous == '\r' && block[i] != '\n') ? 1 : 0;
                        previous = block[i];
                    }
                }
            }
        }
        return linesBefore;
    }

    // Past its first line, UTF-16 would pass for UTF-8 with a NUL after every letter.
    private void refuseUtf16() throws IOException {
        try (InputStream head = input.text(file, 0)) {
            int mark = head.read() << 8 | head.read();
            if (mark == 0xFFFE || mark == 0xFEFF) {
                throw new ConnectorException(file + " is UTF-16, not UTF-8. " + ADVICE.replace("%s", "UTF-16"));
            }
        }
    }
}
