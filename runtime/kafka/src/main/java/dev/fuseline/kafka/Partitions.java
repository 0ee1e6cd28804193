package dev.fuseline.kafka;

import static org.apache.kafka.common.IsolationLevel.READ_COMMITTED;
import static org.apache.kafka.common.IsolationLevel.READ_UNCOMMITTED;

import dev.fuseline.io.ConnectorException;
import dev.fuseline.io.Split;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.Uuid;

/**
 * The partitions of an input, as splits. A split's sequence is {@code topic-partition}, and its state is the topic's id
 * (16 bytes) and the partition's first offset when it was listed (8). One thread owns an instance.
 */
final class Partitions implements AutoCloseable {
    private static final int STATE_BYTES = 3 * Long.BYTES;

    private final KafkaInput<?> input;
    private final String group;
    private final Catalogue catalogue;

    // As of the last look that found a change.
    private Map<TopicPartition, Uuid> topicIds = Map.of();
    private Map<TopicPartition, Long> firsts = Map.of();
    private Map<TopicPartition, Long> ends = Map.of();

    Partitions(KafkaInput<?> input, String group) {
        this.input = input;
        this.group = group;
        catalogue = new Catalogue(input.cluster);
    }

    static TopicPartition of(Split split) {
        String name = split.sequence();
        int dash = name.lastIndexOf('-');
        return new TopicPartition(name.substring(0, dash), Integer.parseInt(name.substring(dash + 1)));
    }

    static long firstOffset(Split split) {
        return ByteBuffer.wrap(split.state()).getLong(2 * Long.BYTES);
    }

    List<Split> atLaunch() throws InterruptedException {
        catalogue.requireAnswer();
        List<Split> splits = ifChanged();
        if (splits.isEmpty()) {
            throw new ConnectorException(input.cluster + " has no " + input.subscription + ".");
        }
        return splits;
    }

    /** Every split if the partitions have changed since the last call; otherwise none. */
    List<Split> ifChanged() throws InterruptedException {
        Map<TopicPartition, Uuid> found = find();
        if (found.equals(topicIds)) {
            return List.of();
        }
        List<TopicPartition> partitions = new ArrayList<>(found.keySet());
        partitions.sort(Comparator.comparing(TopicPartition::topic).thenComparing(TopicPartition::partition));
        firsts = catalogue.offsets(partitions, OffsetSpec.earliest(), READ_UNCOMMITTED);
        Map<TopicPartition, Long> stable = catalogue.offsets(partitions, OffsetSpec.latest(), READ_COMMITTED);
        Map<TopicPartition, Long> starts = switch (input.start) {
            case EARLIEST -> firsts;
            case LATEST -> stable;
            case COMMITTED -> catalogue.committed(group);
            case TIME -> catalogue.offsets(partitions, OffsetSpec.forTimestamp(input.startTime), READ_COMMITTED);
        };
        List<Split> splits = new ArrayList<>();
        for (TopicPartition partition : partitions) {
            long first = of(firsts, partition);
            long start = starts.getOrDefault(partition, first);
            Uuid id = of(found, partition);
            byte[] state = ByteBuffer.allocate(STATE_BYTES)
                    .putLong(id.getMostSignificantBits())
                    .putLong(id.getLeastSignificantBits())
                    .putLong(first)
                    .array();
            long end = input.untilEnd ? of(stable, partition) : Split.NO_END;
            splits.add(Split.of(partition.toString(), start < 0 ? of(stable, partition) : start, end)
                    .withState(state));
        }
        topicIds = found;
        return splits;
    }

    void checkResume(Split position) throws InterruptedException {
        if (topicIds.isEmpty()) {
            topicIds = find();
            firsts = catalogue.offsets(topicIds.keySet(), OffsetSpec.earliest(), READ_UNCOMMITTED);
            ends = catalogue.offsets(topicIds.keySet(), OffsetSpec.latest(), READ_UNCOMMITTED);
        }
        TopicPartition partition = position.sequence().matches(".+-\\d{1,9}") ? of(position) : null;
        if (partition == null || !topicIds.containsKey(partition)) {
            throw refusal(position, "which is no part of " + input.subscription);
        }
        ByteBuffer state = ByteBuffer.wrap(position.state());
        if (!new Uuid(state.getLong(), state.getLong()).equals(topicIds.get(partition))) {
            throw refusal(position, "whose topic has since been deleted and created again, or is on another cluster");
        }
        if (input.untilEnd == (position.end() == Split.NO_END)) {
            throw refusal(position, "and was taken " + (input.untilEnd ? "without" : "with") + " untilEnd()");
        }
        if (position.offset() > of(ends, partition)) {
            throw refusal(position, "which now ends at offset " + of(ends, partition));
        }
        if (position.offset() < Math.min(position.end(), of(firsts, partition)) && !input.skipRemoved) {
            throw removed(partition, position.offset());
        }
    }

    @Override
    public void close() {
        catalogue.close();
    }

    static ConnectorException removed(TopicPartition partition, long offset) {
        return new ConnectorException("Offset " + offset + " of " + partition + " is no longer in Kafka: records were"
                + " removed, by retention or with their topic, before the job read them. To go on without them, add"
                + " skipRemoved() to Kafka.read.");
    }

    private Map<TopicPartition, Uuid> find() throws InterruptedException {
        Subscription subscription = input.subscription;
        List<String> topics = subscription.pattern() == null
                ? subscription.names()
                : catalogue.topicNames().stream().filter(subscription::includes).toList();
        Map<TopicPartition, Uuid> found = new HashMap<>();
        for (TopicDescription topic : catalogue.describe(topics).values()) {
            topic.partitions()
                    .forEach(part -> found.put(new TopicPartition(topic.name(), part.partition()), topic.topicId()));
        }
        return found;
    }

    private static ConnectorException refusal(Split position, String what) {
        return new ConnectorException("The checkpoint reads " + position + ", " + what
                + ". Give the job the same input, or an empty checkpoint directory.");
    }

    private static <V> V of(Map<TopicPartition, V> values, TopicPartition partition) {
        return Objects.requireNonNull(values.get(partition));
    }
}
