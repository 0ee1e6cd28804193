package dev.fuseline.kafka;

import dev.fuseline.runtime.binding.RecordType;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a connector's type.
 *
 * @param key null unless the type is a {@link KafkaRecord}
 */
record Envelope(@Nullable RecordType<?> key, RecordType<?> value) {
    static Envelope of(RecordType<?> type) {
        return type.javaClass() == KafkaRecord.class
                ? new Envelope(part(type, "key"), part(type, "value"))
                : new Envelope(null, type);
    }

    private static RecordType<?> part(RecordType<?> type, String name) {
        return type.fields().stream()
                .filter(field -> field.javaName().equals(name))
                .findFirst()
                .orElseThrow()
                .type();
    }
}
