package dev.fuseline.kafka;

import dev.fuseline.io.ConnectorException;
import dev.fuseline.plan.Spelling;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.ListOffsetsOptions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.TopicExistsException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.jspecify.annotations.Nullable;

/** What a cluster says about its topics and groups. Its failures come out as they are, as Kafka's exceptions. */
final class Catalogue implements AutoCloseable {
    private static final String FIRST_ANSWER_MILLIS = "8000";

    private final Cluster cluster;
    private final Admin admin;

    Catalogue(Cluster cluster) {
        this.cluster = cluster;
        admin = cluster.admin();
    }

    /** Refuses a cluster that does not answer within seconds. */
    void requireAnswer() throws InterruptedException {
        long millis = Long.parseLong(cluster.property("request.timeout.ms", FIRST_ANSWER_MILLIS));
        try {
            admin.describeCluster().clusterId().get(millis, TimeUnit.MILLISECONDS);
            return;
        } catch (ExecutionException e) {
            if (!Cluster.isPassing(e)) {
                throw cluster.failure("log in", unwrap(e));
            }
        } catch (TimeoutException e) {
            // Reported below, like the client's own timeout.
        }
        throw new ConnectorException("Cannot reach " + cluster + ": no answer within " + millis + " ms. Is a broker"
                + " running there? If it needs TLS or SASL, set security.protocol among the client properties.");
    }

    Set<String> topicNames() throws InterruptedException {
        return await(admin.listTopics().names());
    }

    /** Refuses a topic that does not exist. */
    Map<String, TopicDescription> describe(Collection<String> topics) throws InterruptedException {
        Map<String, TopicDescription> found = new HashMap<>();
        for (Map.Entry<String, KafkaFuture<TopicDescription>> topic :
                admin.describeTopics(topics).topicNameValues().entrySet()) {
            try {
                found.put(topic.getKey(), await(topic.getValue()));
            } catch (UnknownTopicOrPartitionException e) {
                String nearest = Spelling.nearest(topic.getKey(), topicNames());
                throw new ConnectorException(cluster + " has no topic \"" + topic.getKey() + "\". "
                        + (nearest == null ? "Create it first." : "Did you mean \"" + nearest + "\"?"));
            }
        }
        return found;
    }

    /** An offset for each partition; -1 where none is at or after a time. */
    Map<TopicPartition, Long> offsets(Collection<TopicPartition> partitions, OffsetSpec which, IsolationLevel isolation)
            throws InterruptedException {
        Map<TopicPartition, OffsetSpec> request = new HashMap<>();
        partitions.forEach(partition -> request.put(partition, which));
        Map<TopicPartition, Long> offsets = new HashMap<>();
        await(admin.listOffsets(request, new ListOffsetsOptions(isolation)).all())
                .forEach((partition, info) -> offsets.put(partition, info.offset()));
        return offsets;
    }

    /** The offsets that a group has committed. */
    Map<TopicPartition, Long> committed(String group) throws InterruptedException {
        Map<TopicPartition, Long> offsets = new HashMap<>();
        await(admin.listConsumerGroupOffsets(group).partitionsToOffsetAndMetadata())
                .forEach((partition, committed) -> {
                    if (committed != null) {
                        offsets.put(partition, committed.offset());
                    }
                });
        return offsets;
    }

    void createIfMissing(NewTopic topic) throws InterruptedException {
        try {
            if (!topicNames().contains(topic.name())) {
                await(admin.createTopics(List.of(topic)).all());
            }
        } catch (TopicExistsException e) {
            // Another job was quicker.
        }
    }

    /** A topic's setting; null if this user may not see it, or the topic is too new for the broker asked. */
    @Nullable
    String setting(String topic, String name) throws InterruptedException {
        ConfigResource resource = new ConfigResource(ConfigResource.Type.TOPIC, topic);
        try {
            return await(admin.describeConfigs(List.of(resource)).all()).values().stream()
                    .map(config -> config.get(name))
                    .map(ConfigEntry::value)
                    .findFirst()
                    .orElse(null);
        } catch (AuthorizationException | UnknownTopicOrPartitionException e) {
            return null;
        }
    }

    @Override
    public void close() {
        admin.close(Duration.ZERO);
    }

    private static <R> R await(KafkaFuture<R> answer) throws InterruptedException {
        try {
            return answer.get();
        } catch (ExecutionException e) {
            throw unwrap(e);
        }
    }

    private static KafkaException unwrap(ExecutionException e) {
        return e.getCause() instanceof KafkaException cause ? cause : new KafkaException(e.getCause());
    }
}
