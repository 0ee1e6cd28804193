package dev.fuseline.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fuseline.io.ConnectorException;
import dev.fuseline.runtime.sink.HeldRecords.Batch;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.AuthorizationException;

/**
 * The compacted topic that holds the number of each writer's last committed batch, as text. Unlike a group's offsets it
 * never expires, so a job may stay down for any time.
 */
final class CommitTopic {
    private static final Map<String, String> SETTINGS = Map.of("cleanup.policy", "compact", "segment.bytes", "4194304");

    private final Cluster cluster;
    private final TopicPartition partition;

    CommitTopic(Cluster cluster, String name) {
        this.cluster = cluster;
        partition = new TopicPartition(name, 0);
    }

    /** Creates the topic if it is missing, and refuses one that would forget. */
    void provide(Catalogue catalogue) throws InterruptedException {
        String name = partition.topic();
        try {
            catalogue.createIfMissing(new NewTopic(name, Optional.of(1), Optional.empty()).configs(SETTINGS));
        } catch (AuthorizationException e) {
            throw new ConnectorException("Exactly once needs the topic " + name + ", which this user may not create."
                    + " Have it created with cleanup.policy=compact, or name another with commitTopic(...).");
        }
        String policy = catalogue.setting(name, "cleanup.policy");
        if (policy != null && !policy.equals("compact")) {
            throw new ConnectorException("The topic " + name + " has cleanup.policy=" + policy + ", so it would forget"
                    + " what was committed. Set it to compact, or name another with commitTopic(...).");
        }
    }

    /** What to send in the batch's transaction. */
    ProducerRecord<byte[], byte[]> markOf(Batch batch) {
        byte[] number = Long.toString(batch.number()).getBytes(UTF_8);
        return new ProducerRecord<>(partition.topic(), 0, batch.writer().getBytes(UTF_8), number);
    }

    /** Whether the batch was committed. Every earlier attempt at it must have been fenced. */
    boolean has(Batch batch) throws InterruptedException {
        // The true end: another writer's open transaction may hide the mark from a reader of committed records.
        long end;
        try (Catalogue catalogue = new Catalogue(cluster)) {
            end = Objects.requireNonNull(catalogue
                    .offsets(List.of(partition), OffsetSpec.latest(), IsolationLevel.READ_UNCOMMITTED)
                    .get(partition));
        }
        ByteBuffer writer = UTF_8.encode(batch.writer());
        KafkaConsumer<ByteBuffer, ByteBuffer> consumer = cluster.consumer(Map.of("auto.offset.reset", "earliest"));
        try {
            consumer.assign(List.of(partition));
            while (consumer.position(partition) < end) {
                for (ConsumerRecord<ByteBuffer, ByteBuffer> mark : consumer.poll(Duration.ofMillis(100))) {
                    if (writer.equals(mark.key())
                            && Long.parseLong(UTF_8.decode(mark.value()).toString()) >= batch.number()) {
                        return true;
                    }
                }
            }
            return false;
        } finally {
            consumer.close(CloseOptions.timeout(Duration.ZERO));
        }
    }
}
