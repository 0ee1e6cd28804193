package dev.fuseline.kafka;

import dev.fuseline.io.ConnectorException;
import java.io.IOException;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.function.Supplier;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.ByteBufferDeserializer;
import org.jspecify.annotations.Nullable;

/** The brokers and the user's client properties, from which clients are made. Immutable. Only the servers are shown. */
final class Cluster {
    /** What the guarantees rest on. A property that says otherwise is refused. */
    private static final Map<String, String> FIXED_FOR_READING =
            Map.of("enable.auto.commit", "false", "isolation.level", "read_committed", "auto.offset.reset", "none");

    private static final Map<String, String> FIXED_FOR_WRITING = Map.of("enable.idempotence", "true", "acks", "all");

    private final String servers;
    private final Map<String, Object> properties;

    Cluster(String servers) {
        this(Objects.requireNonNull(servers, "servers"), Map.of());
    }

    private Cluster(String servers, Map<String, Object> properties) {
        this.servers = servers;
        this.properties = properties;
    }

    Cluster with(Map<String, ?> more) {
        Map<String, Object> all = new HashMap<>(properties);
        all.putAll(more);
        return new Cluster(servers, Map.copyOf(all));
    }

    Cluster with(Path file) {
        Properties loaded = new Properties();
        try (Reader text = Files.newBufferedReader(file)) {
            loaded.load(text);
        } catch (IOException | IllegalArgumentException e) {
            throw new ConnectorException("Cannot read Kafka's client properties from " + file + ": " + e, e);
        }
        Map<String, Object> more = new HashMap<>();
        loaded.forEach((name, value) -> more.put(name.toString(), value));
        return with(more);
    }

    /** The user's properties, and the servers. */
    Map<String, Object> properties() {
        Map<String, Object> all = new HashMap<>(properties);
        all.put("bootstrap.servers", servers);
        return all;
    }

    String property(String name, String fallback) {
        return String.valueOf(properties.getOrDefault(name, fallback)).strip();
    }

    void checkForReading() {
        refuseChanged(
                FIXED_FOR_READING, "Offsets follow the checkpoints; fromEarliest() and its like say where to start.");
        refuseClasses("deserializer");
    }

    void checkForWriting() {
        refuseChanged(FIXED_FOR_WRITING, "Records could be lost or repeated otherwise.");
        refuseClasses("serializer");
    }

    Admin admin() {
        return create(() -> Admin.create(properties()));
    }

    /** A consumer that belongs to no group unless {@code settings} name one. */
    KafkaConsumer<ByteBuffer, ByteBuffer> consumer(Map<String, String> settings) {
        Map<String, Object> all = properties();
        all.remove("group.id");
        all.put("allow.auto.create.topics", "false");
        all.putAll(FIXED_FOR_READING);
        all.putAll(settings);
        return create(() -> new KafkaConsumer<>(all, new ByteBufferDeserializer(), new ByteBufferDeserializer()));
    }

    /** A producer with these settings, unless the user's properties have others. */
    KafkaProducer<byte[], byte[]> producer(@Nullable String transactionalId, Map<String, String> defaults) {
        Map<String, Object> all = properties();
        all.putIfAbsent("batch.size", "131072");
        defaults.forEach(all::putIfAbsent);
        all.putAll(FIXED_FOR_WRITING);
        all.put("transactional.id", transactionalId);
        return create(() -> new KafkaProducer<>(all, new ByteArraySerializer(), new ByteArraySerializer()));
    }

    /** Closes a producer without waiting for what it has not sent, on an interrupted thread too. */
    static void abandon(KafkaProducer<?, ?> producer) {
        boolean interrupted = Thread.interrupted();
        try {
            producer.close(Duration.ZERO);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** Whether a failure comes of a server that is away, so that the same work may succeed later. */
    static boolean isPassing(@Nullable Throwable failure) {
        return failure != null && (failure instanceof RetriableException || isPassing(failure.getCause()));
    }

    static String reason(Throwable failure) {
        Throwable cause = failure.getCause();
        boolean wrapper = failure.getClass() == KafkaException.class || failure.getMessage() == null;
        return cause != null && wrapper
                ? reason(cause)
                : failure.getClass().getSimpleName() + ": " + failure.getMessage();
    }

    /** What to throw for a client's failure while it tried to {@code doing}. */
    RuntimeException failure(String doing, Throwable failure) {
        return failure instanceof ConnectorException || failure instanceof InterruptException
                ? (RuntimeException) failure
                : new ConnectorException("Cannot " + doing + " on " + this + ": " + reason(failure), failure);
    }

    @Override
    public String toString() {
        return "Kafka at " + servers;
    }

    private void refuseChanged(Map<String, String> fixed, String why) {
        fixed.forEach((name, value) -> {
            String given = property(name, value);
            if (!given.equalsIgnoreCase(value) && !(name.equals("acks") && given.equals("-1"))) {
                throw new ConnectorException("Remove the Kafka property " + name + "=" + given + ". " + why);
            }
        });
    }

    private void refuseClasses(String role) {
        if (properties.containsKey("key." + role) || properties.containsKey("value." + role)) {
            throw new ConnectorException(
                    "Remove the Kafka properties key." + role + " and value." + role + ", and call " + role + "(...).");
        }
    }

    private <C> C create(Supplier<C> constructor) {
        try {
            return constructor.get();
        } catch (KafkaException e) {
            String reason = reason(e);
            // The parser of a login quotes the words that it stumbles on, and one of them may be the password.
            boolean ofLogin = properties.containsKey("sasl.jaas.config")
                    && (reason.startsWith("IllegalArgumentException") || reason.startsWith("LoginException"));
            throw new ConnectorException("Cannot make a client for " + this + ": "
                    + (ofLogin
                            ? "sasl.jaas.config is not valid. It looks like: MODULE required username=\"...\""
                                    + " password=\"...\";"
                            : reason));
        }
    }
}
