package dev.fuseline.kafka;

import dev.fuseline.formats.MessageFormat;
import dev.fuseline.io.Output;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.serialization.Serializer;
import org.jspecify.annotations.Nullable;

/**
 * A topic that a sink writes, from {@link Kafka#write}. Immutable: each option returns a new output.
 *
 * <p>Unless a format is named, a {@link dev.fuseline.io.Rejected} is written as a dead letter: its bytes as they were,
 * with the headers {@code origin}, {@code line} and {@code reason}.
 *
 * @param <T> the type of the values, or a {@link KafkaRecord}
 */
public final class KafkaOutput<T> implements Output<T> {
    // Written only on a copy that no other code has yet.
    Cluster cluster;
    final String topic;
    String commitTopic = "fuseline-commits";

    @Nullable
    Function<? super T, ?> key;

    @Nullable
    ToLongFunction<? super T> timestamp;

    final Map<String, Function<? super T, ?>> headers = new LinkedHashMap<>();

    @Nullable
    MessageFormat format;

    @Nullable
    Supplier<? extends Serializer<?>> keySerializer;

    @Nullable
    Supplier<? extends Serializer<?>> serializer;

    private boolean atLeastOnce;

    KafkaOutput(Cluster cluster, String topic) {
        this.cluster = cluster;
        this.topic = topic;
    }

    /** Gives each record a key: a {@code byte[]} as it is, null for none, and anything else as its text in UTF-8. */
    public KafkaOutput<T> key(Function<? super T, ?> keyOf) {
        return with(copy -> copy.key = keyOf);
    }

    /** Adds a header, written as a {@linkplain #key key} is, to each record for which the value is not null. */
    public KafkaOutput<T> header(String name, Function<? super T, ?> valueOf) {
        return with(copy -> copy.headers.put(name, valueOf));
    }

    /** Gives each record a timestamp, in epoch milliseconds, instead of the time of sending. */
    public KafkaOutput<T> timestamp(ToLongFunction<? super T> timeOf) {
        return with(copy -> copy.timestamp = timeOf);
    }

    /** Sends records as they come, without transactions. After a crash, those since the checkpoint are repeated. */
    public KafkaOutput<T> atLeastOnce() {
        return with(copy -> copy.atLeastOnce = true);
    }

    /**
     * Records what was committed in this compacted topic, instead of {@code fuseline-commits}. It is created if it is
     * missing, and must not change while the job has a checkpoint.
     */
    public KafkaOutput<T> commitTopic(String name) {
        return with(copy -> copy.commitTopic = name);
    }

    /** Writes values in this format, such as {@code Csv.format()}. */
    public KafkaOutput<T> format(MessageFormat valueFormat) {
        return with(copy -> copy.format = valueFormat);
    }

    /** Writes values with a serializer, one for each subtask, configured with the client properties. */
    public KafkaOutput<T> serializer(Supplier<? extends Serializer<?>> maker) {
        return with(copy -> copy.serializer = maker);
    }

    /** As {@link #serializer}, for keys. */
    public KafkaOutput<T> keySerializer(Supplier<? extends Serializer<?>> maker) {
        return with(copy -> copy.keySerializer = maker);
    }

    /**
     * Passes a property to Kafka's clients, such as {@code compression.type}. It is never shown or stored. {@code
     * transactional.id} gives the start of every subtask's id, which is otherwise {@code fuseline}.
     */
    public KafkaOutput<T> property(String name, String value) {
        return properties(Map.of(name, value));
    }

    /** As {@link #property}, for several. */
    public KafkaOutput<T> properties(Map<String, ?> properties) {
        return with(copy -> copy.cluster = cluster.with(properties));
    }

    /** As {@link #property}, for those in a properties file. */
    public KafkaOutput<T> properties(Path file) {
        return with(copy -> copy.cluster = cluster.with(file));
    }

    @Override
    public void check(Context<T> context) throws InterruptedException {
        cluster.checkForWriting();
        new RecordEncoder<>(this, context.type()).close();
        try (Catalogue catalogue = new Catalogue(cluster)) {
            catalogue.requireAnswer();
            catalogue.describe(List.of(topic));
            if (usesTransactions(context)) {
                new CommitTopic(cluster, commitTopic).provide(catalogue);
            }
        } catch (KafkaException e) {
            throw failure(e);
        }
    }

    @Override
    public Writer<T> open(Context<T> context) {
        RecordEncoder<T> encoder = new RecordEncoder<>(this, context.type());
        return usesTransactions(context)
                ? new TransactionalWriter<>(this, encoder, context)
                : new DirectWriter<>(this, encoder);
    }

    @Override
    public Guarantee guarantee() {
        return atLeastOnce ? Guarantee.AT_LEAST_ONCE : Guarantee.EXACTLY_ONCE;
    }

    @Override
    public String describe() {
        return "topic " + topic;
    }

    RuntimeException failure(Throwable e) {
        return cluster.failure("write topic " + topic, e);
    }

    private boolean usesTransactions(Context<T> context) {
        return context.checkpointing() && !atLeastOnce;
    }

    private KafkaOutput<T> with(Consumer<KafkaOutput<T>> change) {
        KafkaOutput<T> copy = new KafkaOutput<>(cluster, topic);
        copy.commitTopic = commitTopic;
        copy.key = key;
        copy.timestamp = timestamp;
        copy.headers.putAll(headers);
        copy.format = format;
        copy.keySerializer = keySerializer;
        copy.serializer = serializer;
        copy.atLeastOnce = atLeastOnce;
        change.accept(copy);
        return copy;
    }
}
