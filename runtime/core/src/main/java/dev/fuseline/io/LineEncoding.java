package dev.fuseline.io;

import dev.fuseline.runtime.sink.AtomicFileOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** A line of UTF-8 for each record. */
final class LineEncoding<T> implements AtomicFileOutput.Encoding<T> {
    @Override
    public AtomicFileOutput.Encoder<T> open(Output.Context<T> context, OutputStream out, boolean startOfFile) {
        return new AtomicFileOutput.Encoder<>() {
            @Override
            public void write(T record) throws IOException {
                out.write(String.valueOf(record).getBytes(StandardCharsets.UTF_8));
                out.write('\n');
            }
        };
    }
}
