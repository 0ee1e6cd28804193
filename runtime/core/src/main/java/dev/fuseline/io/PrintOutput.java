package dev.fuseline.io;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** Standard output. A writer hands it whole lines only, and a {@code PrintStream} takes one such write at a time. */
final class PrintOutput<T> implements Output<T> {
    private static final int BUFFER_BYTES = 1 << 15;

    @Override
    public Writer<T> open(Context<T> context) {
        return new LineWriter<>(System.out);
    }

    @Override
    public String describe() {
        return "standard output";
    }

    private static final class LineWriter<T> implements Writer<T> {
        private final PrintStream out;
        private byte[] buffer = new byte[BUFFER_BYTES];
        private int size;

        LineWriter(PrintStream out) {
            this.out = out;
        }

        @Override
        public void write(T record) {
            byte[] line = String.valueOf(record).getBytes(StandardCharsets.UTF_8);
            if (line.length >= buffer.length - size) {
                flush();
                if (line.length >= buffer.length) {
                    buffer = new byte[line.length + 1];
                }
            }
            System.arraycopy(line, 0, buffer, size, line.length);
            size += line.length;
            buffer[size++] = '\n';
        }

        @Override
        public void flush() {
            if (size > 0) {
                send();
                if (out.checkError()) {
                    throw isFile()
                            ? new ConnectorException("Cannot write to standard output. Is the disk full?")
                            : new OutputClosedException("Standard output was closed.");
                }
            }
        }

        /** What came before a failure is printed too, as it would have been without the buffer. */
        @Override
        public void close() {
            if (size > 0) {
                send();
                out.flush();
            }
        }

        private void send() {
            out.write(buffer, 0, size);
            size = 0;
        }

        // A PrintStream hides why a write failed. Only a file has a position, and only a pipe's reader can go away.
        private static boolean isFile() {
            try {
                return new FileOutputStream(FileDescriptor.out).getChannel().position() >= 0;
            } catch (IOException e) {
                return false;
            }
        }
    }
}
