package dev.fuseline.formats.write;

import dev.fuseline.io.Output;
import dev.fuseline.runtime.binding.RecordType;
import dev.fuseline.runtime.sink.AtomicFileOutput;
import dev.fuseline.runtime.sink.AtomicFileOutput.Encoder;
import java.io.IOException;
import java.io.OutputStream;

/** How a format turns records into rows of UTF-8, each of which ends with LF. */
public interface RowEncoding {
    /** How the names of its files end, with the dot. */
    String extension();

    /** Refuses a type that the format cannot hold. */
    void check(RecordType<?> type);

    /** Starts writing to {@code out}, which it never closes; at the start of a file, with the header if there is one. */
    <T> Encoder<T> open(RecordType<T> type, OutputStream out, boolean startOfFile) throws IOException;

    default <T> AtomicFileOutput.Encoding<T> forFile() {
        return new AtomicFileOutput.Encoding<>() {
            @Override
            public Encoder<T> open(Output.Context<T> context, OutputStream out, boolean startOfFile)
                    throws IOException {
                return RowEncoding.this.open(context.type(), out, startOfFile);
            }

            @Override
            public void check(Output.Context<T> context) {
                RowEncoding.this.check(context.type());
            }
        };
    }
}
