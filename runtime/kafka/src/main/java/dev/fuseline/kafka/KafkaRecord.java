package dev.fuseline.kafka;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A record with all that Kafka keeps about it. Writing one uses its timestamp, key, value and headers.
 *
 * @param timestamp in epoch milliseconds; when writing, a negative one stands for the time of sending
 * @param key null if the record has none
 * @param value null in a tombstone
 * @param <K> the type of the key
 * @param <V> the type of the value
 */
public record KafkaRecord<K, V>(
        String topic,
        int partition,
        long offset,
        long timestamp,
        @Nullable K key,
        @Nullable V value,
        List<KafkaHeader> headers) {

    /** A record to write; with a null value, a tombstone. */
    public static <K, V> KafkaRecord<K, V> of(@Nullable K key, @Nullable V value, KafkaHeader... headers) {
        return new KafkaRecord<>("", -1, -1, -1, key, value, List.of(headers));
    }

    /** The last header of this name, as UTF-8 text; null if there is none or it has no value. */
    public @Nullable String header(String name) {
        for (int i = headers.size() - 1; i >= 0; i--) {
            if (headers.get(i).name().equals(name)) {
                return headers.get(i).text();
            }
        }
        return null;
    }
}
