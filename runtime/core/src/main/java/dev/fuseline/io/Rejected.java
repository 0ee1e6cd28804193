package dev.fuseline.io;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A row that a source could not read. A pipeline receives these with {@code from = "source.rejected"}; if it does not,
 * the first one fails the job.
 *
 * @param origin the file, or the topic and partition
 * @param line the row's first line, counted from 1; for Kafka, the record's offset
 * @param bytes the row as it was stored; of a row past a size limit, only the start
 * @param text the row as text, with U+FFFD for bytes that are not text
 * @param reason what is wrong, with the column and the value where there is one
 */
@SuppressWarnings("ArrayRecordComponent") // Compared by content below, and copied when emitted like any array.
public record Rejected(String origin, long line, byte[] bytes, String text, String reason) {
    /** A rejection whose text is {@code bytes} read as UTF-8. */
    public static Rejected of(String origin, long line, byte[] bytes, String reason) {
        return new Rejected(origin, line, bytes, new String(bytes, StandardCharsets.UTF_8), reason);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rejected that
                && origin.equals(that.origin)
                && line == that.line
                && Arrays.equals(bytes, that.bytes)
                && text.equals(that.text)
                && reason.equals(that.reason);
    }

    @Override
    public int hashCode() {
        return Objects.hash(origin, line, Arrays.hashCode(bytes), text, reason);
    }

    @Override
    public String toString() {
        return origin + ":" + line + ": " + reason;
    }
}
