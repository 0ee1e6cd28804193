package dev.fuseline.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fuseline.formats.JsonLines;
import dev.fuseline.formats.MessageFormat;
import dev.fuseline.io.Chunk;
import dev.fuseline.io.ConnectorException;
import dev.fuseline.io.Rejected;
import dev.fuseline.runtime.binding.Kind;
import dev.fuseline.runtime.binding.RecordType;
import java.io.InterruptedIOException;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.errors.AuthenticationException;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.serialization.Deserializer;
import org.jspecify.annotations.Nullable;

/** Makes a source's records of Kafka's, or rejects them. One thread owns an instance. */
final class RecordDecoder implements AutoCloseable {
    /** Decodes a key or a value. It throws {@link ConnectorException} with the reason for a rejection. */
    private interface Part {
        @Nullable
        Object decode(ByteBuffer bytes, ConsumerRecord<?, ?> record);
    }

    private final KafkaInput<?> input;
    private final List<Deserializer<?>> deserializers = new ArrayList<>();
    private final @Nullable Part keys;
    private final Part values;

    RecordDecoder(KafkaInput<?> input, RecordType<?> type) {
        this.input = input;
        Envelope envelope = Envelope.of(type);
        RecordType<?> key = envelope.key();
        if (key == null && input.keyDeserializer != null) {
            throw new ConnectorException("To receive keys, read a KafkaRecord<KEY, " + type + ">.");
        }
        keys = key == null ? null : part(key, input.keyDeserializer, null, true);
        values = part(envelope.value(), input.deserializer, input.format, false);
    }

    @SuppressWarnings("unchecked") // Every part gives values of its type, and together they are a T.
    <T> void decode(ConsumerRecord<ByteBuffer, ByteBuffer> record, Chunk<T> out) {
        ByteBuffer bytes = record.value();
        if (bytes == null && input.skipTombstones) {
            return;
        }
        Object decoded;
        try {
            Object value = bytes == null ? null : values.decode(bytes, record);
            decoded = keys == null ? value : wrap(keys, record, value);
        } catch (ConnectorException e) {
            reject(record, String.valueOf(e.getMessage()), out);
            return;
        }
        if (decoded == null) {
            reject(record, "it has no value. To take tombstones read a KafkaRecord, or else add skipTombstones()", out);
        } else if (deserializers.isEmpty()) {
            out.addNew((T) decoded);
        } else {
            // A deserializer may reuse its object.
            out.add((T) decoded);
        }
    }

    @Override
    public void close() {
        deserializers.forEach(Deserializer::close);
    }

    private static KafkaRecord<Object, Object> wrap(
            Part keys, ConsumerRecord<ByteBuffer, ByteBuffer> record, @Nullable Object value) {
        Object key;
        try {
            key = record.key() == null ? null : keys.decode(record.key(), record);
        } catch (ConnectorException e) {
            throw new ConnectorException("its key: " + e.getMessage());
        }
        List<KafkaHeader> headers = new ArrayList<>();
        for (Header header : record.headers()) {
            headers.add(new KafkaHeader(header.key(), header.value()));
        }
        return new KafkaRecord<>(
                record.topic(), record.partition(), record.offset(), record.timestamp(), key, value, headers);
    }

    private static void reject(ConsumerRecord<ByteBuffer, ByteBuffer> record, String reason, Chunk<?> out) {
        byte[] bytes = record.value() == null ? new byte[0] : copy(record.value());
        out.reject(Rejected.of(record.topic() + "-" + record.partition(), record.offset(), bytes, reason));
    }

    private Part part(
            RecordType<?> type,
            @Nullable Supplier<? extends Deserializer<?>> maker,
            @Nullable MessageFormat format,
            boolean isKey) {
        if (maker != null) {
            Deserializer<?> deserializer = maker.get();
            deserializer.configure(input.cluster.properties(), isKey);
            deserializers.add(deserializer);
            return (bytes, record) -> deserialize(deserializer, type, copy(bytes), record);
        }
        if (format == null && type.kind() == Kind.BYTES) {
            return (bytes, record) -> copy(bytes);
        }
        if (format == null && type.kind() == Kind.STRING) {
            return (bytes, record) -> text(bytes);
        }
        MessageFormat.Decoder<?> decoder = (format == null ? JsonLines.format() : format).decoder(type);
        return (bytes, record) -> decoder.decode(copy(bytes));
    }

    private static byte[] copy(ByteBuffer view) {
        byte[] bytes = new byte[view.remaining()];
        view.get(view.position(), bytes);
        return bytes;
    }

    private static String text(ByteBuffer bytes) {
        String text = new String(bytes.array(), bytes.arrayOffset() + bytes.position(), bytes.remaining(), UTF_8);
        if (text.indexOf('\uFFFD') >= 0 && !Arrays.equals(text.getBytes(UTF_8), copy(bytes))) {
            throw new ConnectorException("it is not UTF-8. Read byte[], or name a deserializer");
        }
        return text;
    }

    private static @Nullable Object deserialize(
            Deserializer<?> deserializer, RecordType<?> type, byte[] bytes, ConsumerRecord<?, ?> record) {
        Object value;
        try {
            value = deserializer.deserialize(record.topic(), record.headers(), bytes);
        } catch (RuntimeException e) {
            if (isOfServer(e)) {
                throw new IllegalStateException("the deserializer could not use a server that it needs", e);
            }
            throw new ConnectorException(e.toString());
        }
        if (value != null && !type.javaClass().isInstance(value)) {
            throw new ClassCastException(
                    "the deserializer gave a " + value.getClass().getName() + ", not a " + type);
        }
        return value;
    }

    // A schema registry that is down says nothing about the record, which must not go to the dead letters for it.
    private static boolean isOfServer(@Nullable Throwable e) {
        return e != null
                && (e instanceof RetriableException
                        || e instanceof AuthenticationException
                        || e instanceof AuthorizationException
                        || e instanceof SocketException
                        || e instanceof InterruptedIOException
                        || e instanceof UnknownHostException
                        || isOfServer(e.getCause()));
    }
}
