package dev.fuseline.formats.write;

import dev.fuseline.runtime.binding.RecordType;
import java.io.IOException;
import java.io.OutputStream;

/** How a format turns records into rows of UTF-8, each of which ends with LF. */
public interface RowEncoding {
    /** How the names of its files end, with the dot. */
    String extension();

    /** Refuses a type that the format cannot hold. */
    void check(RecordType<?> type);

    /** Starts writing to {@code out}; at the start of a file, with the header if there is one. */
    <T> Rows<T> open(RecordType<T> type, OutputStream out, boolean startOfFile) throws IOException;

    /** Writes to one stream, which it never closes. */
    interface Rows<T> {
        void write(T record) throws IOException;

        /** Hands what it has buffered to the stream. */
        void flush() throws IOException;
    }
}
