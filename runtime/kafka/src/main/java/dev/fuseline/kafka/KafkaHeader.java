package dev.fuseline.kafka;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One header of a {@link KafkaRecord}. Several may have the same name. */
@SuppressWarnings("ArrayRecordComponent") // Compared by content below, and copied when emitted like any array.
public record KafkaHeader(String name, byte @Nullable [] value) {
    /** A header of UTF-8 text. */
    public static KafkaHeader of(String name, String text) {
        return new KafkaHeader(name, text.getBytes(StandardCharsets.UTF_8));
    }

    /** The value as UTF-8 text. */
    public @Nullable String text() {
        return value == null ? null : new String(value, StandardCharsets.UTF_8);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof KafkaHeader that && name.equals(that.name) && Arrays.equals(value, that.value);
    }

    @Override
    public int hashCode() {
        return 31 * name.hashCode() + Arrays.hashCode(value);
    }

    @Override
    public String toString() {
        return name + "=" + text();
    }
}
