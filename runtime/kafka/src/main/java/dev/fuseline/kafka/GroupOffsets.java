package dev.fuseline.kafka;

import dev.fuseline.io.Split;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.WakeupException;

/**
 * Copies a subtask's checkpointed offsets to the consumer group. Recovery does not depend on them, so a failure is only
 * a warning. Any thread may request; the consumer's thread makes the other calls.
 */
final class GroupOffsets {
    private static final Duration LAST_COMMIT = Duration.ofSeconds(5);

    private final KafkaConsumer<?, ?> consumer;
    private final String group;
    private final AtomicReference<Map<TopicPartition, OffsetAndMetadata>> requested = new AtomicReference<>(Map.of());
    private Map<TopicPartition, OffsetAndMetadata> newest = Map.of();
    private boolean warned;

    GroupOffsets(KafkaConsumer<?, ?> consumer, String group) {
        this.consumer = consumer;
        this.group = group;
    }

    void request(List<Split> positions) {
        Map<TopicPartition, OffsetAndMetadata> offsets = new HashMap<>();
        positions.forEach(position -> offsets.put(Partitions.of(position), new OffsetAndMetadata(position.offset())));
        requested.set(offsets);
    }

    boolean isRequested() {
        return !Objects.requireNonNull(requested.get()).isEmpty();
    }

    void commitRequested() {
        if (takeRequest()) {
            consumer.commitAsync(newest, (offsets, failure) -> {
                if (failure != null && !Cluster.isPassing(failure)) {
                    warn(failure);
                }
            });
        }
    }

    void commitLast() {
        takeRequest();
        try {
            if (!newest.isEmpty()) {
                consumer.commitSync(newest, LAST_COMMIT);
            }
        } catch (WakeupException e) {
            commitLast();
        } catch (KafkaException e) {
            warn(e);
        }
    }

    private boolean takeRequest() {
        Map<TopicPartition, OffsetAndMetadata> taken = requested.getAndSet(Map.of());
        newest = taken.isEmpty() ? newest : taken;
        return !taken.isEmpty();
    }

    private void warn(Exception failure) {
        if (!warned) {
            warned = true;
            System.getLogger("dev.fuseline.io")
                    .log(
                            System.Logger.Level.WARNING,
                            "Cannot commit offsets to the group " + group + ": " + Cluster.reason(failure));
        }
    }
}
