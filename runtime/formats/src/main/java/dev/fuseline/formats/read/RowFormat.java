package dev.fuseline.formats.read;

import dev.fuseline.formats.MessageFormat;
import dev.fuseline.runtime.binding.RecordType;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A format of files that hold one record to a row. */
public interface RowFormat {
    /** The name, for messages. */
    String name();

    /** Refuses a type that the format cannot hold. */
    void check(RecordType<?> type);

    /**
     * Works out a file's layout, and refuses a file that cannot give records of this type.
     *
     * @return null if the file has nothing to tell the layout from
     */
    <T> @Nullable Layout<T> layout(TextFile file, RecordType<T> type) throws IOException;

    /** Reads single rows that come without a file. */
    <T> MessageFormat.Decoder<T> messageDecoder(RecordType<T> type);
}
