package dev.fuseline.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fuseline.formats.JsonLines;
import dev.fuseline.formats.MessageFormat;
import dev.fuseline.io.Rejected;
import dev.fuseline.runtime.binding.Kind;
import dev.fuseline.runtime.binding.RecordType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.common.serialization.Serializer;
import org.jspecify.annotations.Nullable;

/** Makes Kafka's records of a sink's. One thread owns an instance. */
final class RecordEncoder<T> {
    /** Encodes a key or a value, and may add headers. */
    private interface Part {
        byte @Nullable [] encode(Object value, Headers headers);
    }

    private final KafkaOutput<T> output;
    private final List<Serializer<?>> serializers = new ArrayList<>();
    private final Part keys;
    private final Part values;

    RecordEncoder(KafkaOutput<T> output, RecordType<T> type) {
        this.output = output;
        Envelope envelope = Envelope.of(type);
        RecordType<?> key = output.key == null ? envelope.key() : null;
        keys = output.keySerializer != null
                ? serializing(output.keySerializer, true)
                : key == null ? (value, headers) -> plain(value) : part(key, null);
        values = output.serializer != null
                ? serializing(output.serializer, false)
                : part(envelope.value(), output.format);
    }

    ProducerRecord<byte[], byte[]> encode(T record) {
        Headers headers = new RecordHeaders();
        Object key = null;
        Object value = record;
        long time = -1;
        if (record instanceof KafkaRecord<?, ?> whole) {
            key = whole.key();
            value = whole.value();
            time = whole.timestamp();
            whole.headers().forEach(header -> headers.add(header.name(), header.value()));
        }
        key = output.key == null ? key : output.key.apply(record);
        time = output.timestamp == null ? time : output.timestamp.applyAsLong(record);
        if (!output.headers.isEmpty()) {
            addHeaders(record, headers);
        }
        byte[] keyBytes = key == null ? null : keys.encode(key, headers);
        byte[] valueBytes = value == null ? null : values.encode(value, headers);
        return new ProducerRecord<>(output.topic, null, time < 0 ? null : time, keyBytes, valueBytes, headers);
    }

    void close() {
        serializers.forEach(Serializer::close);
    }

    private void addHeaders(T record, Headers headers) {
        for (Map.Entry<String, Function<? super T, ?>> header : output.headers.entrySet()) {
            Object value = header.getValue().apply(record);
            if (value != null) {
                headers.add(header.getKey(), plain(value));
            }
        }
    }

    @SuppressWarnings("unchecked") // A serializer of another type fails with its own ClassCastException.
    private Part serializing(Supplier<? extends Serializer<?>> maker, boolean isKey) {
        Serializer<Object> serializer = (Serializer<Object>) maker.get();
        serializer.configure(output.cluster.properties(), isKey);
        serializers.add(serializer);
        return (value, headers) -> serializer.serialize(output.topic, headers, value);
    }

    @SuppressWarnings("unchecked") // The part is only given values of its type.
    private static Part part(RecordType<?> type, @Nullable MessageFormat format) {
        if (format == null && (type.kind() == Kind.STRING || type.kind() == Kind.BYTES)) {
            return (value, headers) -> plain(value);
        }
        if (format == null && type.javaClass() == Rejected.class) {
            return (value, headers) -> deadLetter((Rejected) value, headers);
        }
        MessageFormat.Encoder<Object> encoder =
                (format == null ? JsonLines.format() : format).encoder((RecordType<Object>) type);
        return (value, headers) -> encoder.encode(value);
    }

    private static byte[] deadLetter(Rejected row, Headers headers) {
        headers.add("origin", plain(row.origin()))
                .add("line", plain(row.line()))
                .add("reason", plain(row.reason()));
        return row.bytes();
    }

    private static byte[] plain(Object value) {
        return value instanceof byte[] bytes ? bytes : value.toString().getBytes(UTF_8);
    }
}
