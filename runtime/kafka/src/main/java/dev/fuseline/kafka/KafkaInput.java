package dev.fuseline.kafka;

import dev.fuseline.formats.MessageFormat;
import dev.fuseline.io.Input;
import dev.fuseline.io.Split;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.serialization.Deserializer;
import org.jspecify.annotations.Nullable;

/**
 * Topics that a source reads, from {@link Kafka#read}. Immutable: each option returns a new input. Where to start only
 * matters to a job without a checkpoint to resume from.
 *
 * @param <T> the type of the values, or a {@link KafkaRecord}
 */
public final class KafkaInput<T> implements Input<T> {
    enum Start {
        COMMITTED,
        EARLIEST,
        LATEST,
        TIME
    }

    // Written only on a copy that no other code has yet.
    Cluster cluster;
    final Subscription subscription;
    Start start = Start.COMMITTED;
    long startTime;
    boolean untilEnd;
    boolean skipRemoved;
    boolean skipTombstones;

    @Nullable
    MessageFormat format;

    @Nullable
    Supplier<? extends Deserializer<?>> keyDeserializer;

    @Nullable
    Supplier<? extends Deserializer<?>> deserializer;

    private Duration discoveryInterval = Duration.ofSeconds(10);

    KafkaInput(Cluster cluster, Subscription subscription) {
        this.cluster = cluster;
        this.subscription = subscription;
    }

    /**
     * Starts at this group's offsets, and commits to it, instead of {@code fuseline.PIPELINE.SOURCE}. The job does not
     * join the group, so no other consumer may be in it.
     */
    public KafkaInput<T> group(String name) {
        return property("group.id", name);
    }

    /** Starts at each partition's first record, whatever the group has committed. */
    public KafkaInput<T> fromEarliest() {
        return with(copy -> copy.start = Start.EARLIEST);
    }

    /** Starts after each partition's last record. A partition that appears later is read from its first. */
    public KafkaInput<T> fromLatest() {
        return with(copy -> copy.start = Start.LATEST);
    }

    /** Starts at each partition's first record with this timestamp or a later one. */
    public KafkaInput<T> from(Instant time) {
        return with(copy -> {
            copy.start = Start.TIME;
            copy.startTime = Math.max(0, time.toEpochMilli());
        });
    }

    /** Stops where each partition ended at the job's first launch, which makes the input bounded. */
    public KafkaInput<T> untilEnd() {
        return with(copy -> copy.untilEnd = true);
    }

    /** Goes on at a partition's first record if retention has removed the next, instead of failing. */
    public KafkaInput<T> skipRemoved() {
        return with(copy -> copy.skipRemoved = true);
    }

    /** Passes over records without a value. Otherwise only a {@link KafkaRecord} takes them, and they are rejected. */
    public KafkaInput<T> skipTombstones() {
        return with(copy -> copy.skipTombstones = true);
    }

    /** Looks for new partitions and topics this often, instead of every ten seconds. */
    public KafkaInput<T> discoverEvery(Duration interval) {
        return with(copy -> copy.discoveryInterval = interval);
    }

    /** Reads values in this format, such as {@code Csv.format()}. */
    public KafkaInput<T> format(MessageFormat valueFormat) {
        return with(copy -> copy.format = valueFormat);
    }

    /**
     * Reads values with a deserializer, one for each subtask, configured with the client properties. What it throws
     * rejects the record, unless the cause is a failure of the network, which fails the job.
     */
    public KafkaInput<T> deserializer(Supplier<? extends Deserializer<?>> maker) {
        return with(copy -> copy.deserializer = maker);
    }

    /** As {@link #deserializer}, for the key of a {@link KafkaRecord}. */
    public KafkaInput<T> keyDeserializer(Supplier<? extends Deserializer<?>> maker) {
        return with(copy -> copy.keyDeserializer = maker);
    }

    /** Passes a property to Kafka's clients, such as {@code security.protocol}. It is never shown or stored. */
    public KafkaInput<T> property(String name, String value) {
        return properties(Map.of(name, value));
    }

    /** As {@link #property}, for several. */
    public KafkaInput<T> properties(Map<String, ?> properties) {
        return with(copy -> copy.cluster = cluster.with(properties));
    }

    /** As {@link #property}, for those in a properties file. */
    public KafkaInput<T> properties(Path file) {
        return with(copy -> copy.cluster = cluster.with(file));
    }

    @Override
    public List<Split> splits(Context<T> context) throws InterruptedException {
        cluster.checkForReading();
        new RecordDecoder(this, context.type()).close();
        try (Partitions partitions = new Partitions(this, groupOf(context))) {
            return partitions.atLaunch();
        } catch (KafkaException e) {
            throw failure(e);
        }
    }

    @Override
    public List<Split> discover(Context<T> context) throws Exception {
        try {
            return partitions(context).ifChanged();
        } catch (KafkaException e) {
            if (Cluster.isPassing(e)) {
                return List.of();
            }
            throw failure(e);
        }
    }

    @Override
    public Split foundLater(Split split) {
        return start == Start.LATEST ? split.at(Partitions.firstOffset(split)) : split;
    }

    @Override
    public void checkResume(Split position, Context<T> context) throws Exception {
        try {
            partitions(context).checkResume(position);
        } catch (KafkaException e) {
            throw failure(e);
        }
    }

    @Override
    public Reader<T> open(Split split, Context<T> context) throws Exception {
        RecordDecoder decoder = context.shared(RecordDecoder.class, () -> new RecordDecoder(this, context.type()));
        return new PartitionReader<>(split, fetcher(context), decoder);
    }

    @Override
    public void checkpointed(List<Split> positions, Context<T> context) throws Exception {
        if (!positions.isEmpty()) {
            fetcher(context).commit(positions);
        }
    }

    @Override
    public boolean bounded() {
        return untilEnd;
    }

    /** False, because one thread fetches for all the readers of a subtask. */
    @Override
    public boolean blocking() {
        return false;
    }

    @Override
    public @Nullable Duration discoveryInterval() {
        return untilEnd ? null : discoveryInterval;
    }

    @Override
    public String describe() {
        return subscription.toString();
    }

    RuntimeException failure(Throwable e) {
        return cluster.failure("read " + subscription, e);
    }

    String groupOf(Context<?> context) {
        return cluster.property("group.id", "fuseline." + context.job() + "." + context.operator());
    }

    private Partitions partitions(Context<T> context) throws Exception {
        return context.shared(Partitions.class, () -> new Partitions(this, groupOf(context)));
    }

    private Fetcher fetcher(Context<T> context) throws Exception {
        return context.shared(Fetcher.class, () -> Fetcher.start(this, context));
    }

    private KafkaInput<T> with(Consumer<KafkaInput<T>> change) {
        KafkaInput<T> copy = new KafkaInput<>(cluster, subscription);
        copy.start = start;
        copy.startTime = startTime;
        copy.untilEnd = untilEnd;
        copy.skipRemoved = skipRemoved;
        copy.skipTombstones = skipTombstones;
        copy.format = format;
        copy.keyDeserializer = keyDeserializer;
        copy.deserializer = deserializer;
        copy.discoveryInterval = discoveryInterval;
        change.accept(copy);
        return copy;
    }
}
