package dev.fuseline.formats.write;

import dev.fuseline.formats.MessageFormat;
import dev.fuseline.io.ConnectorException;
import dev.fuseline.runtime.binding.RecordType;
import dev.fuseline.runtime.sink.AtomicFileOutput;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Writes each record as one row without its line break.
 *
 * @param <T> the type of the records
 */
public final class MessageEncoder<T> implements MessageFormat.Encoder<T> {
    private final RowEncoding encoding;
    private final RecordType<T> type;
    private final RowBytes bytes = new RowBytes();

    // Null while in use, so that one that failed in the middle of a row is not used again.
    private AtomicFileOutput.@Nullable Encoder<T> idle;

    public MessageEncoder(RowEncoding encoding, RecordType<T> type) {
        this.encoding = encoding;
        this.type = type;
    }

    @Override
    public byte[] encode(T record) {
        try {
            AtomicFileOutput.Encoder<T> rows = idle != null ? idle : encoding.open(type, bytes, false);
            idle = null;
            bytes.reset();
            rows.write(record);
            rows.flush();
            idle = rows;
            return bytes.withoutLineBreak();
        } catch (IOException e) {
            throw new ConnectorException("Cannot write a " + type.name() + ": " + e.getMessage(), e);
        }
    }

    private static final class RowBytes extends ByteArrayOutputStream {
        byte[] withoutLineBreak() {
            return Arrays.copyOf(buf, count - 1);
        }
    }
}
