package dev.fuseline.kafka;

import dev.fuseline.io.ConnectorException;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * Kafka topics. A {@code String} travels as UTF-8, a {@code byte[]} as it is, and any other type as JSON, unless a
 * format is named. Declare {@link KafkaRecord} to have keys, headers, timestamps and tombstones. A broker that goes
 * away while the job runs is waited for.
 *
 * <pre>{@code
 * @Source Input<Click> clicks() { return Kafka.read("broker:9092", "clicks"); }
 *
 * @Sink Output<Views> publish() { return Kafka.<Views>write("broker:9092", "views").key(Views::page); }
 * }</pre>
 */
public final class Kafka {
    private Kafka() {}

    /**
     * The committed records of these topics, which must exist. The partitions are shared among the subtasks, each is a
     * sequence with its own watermark, and a restart goes on at the offsets in the checkpoint.
     *
     * @param servers {@code host:port}, or several with commas between them
     */
    public static <T> KafkaInput<T> read(String servers, String... topics) {
        if (topics.length == 0) {
            throw new ConnectorException("Kafka.read needs the servers, and then at least one topic.");
        }
        return new KafkaInput<>(new Cluster(servers), new Subscription(List.of(topics), null));
    }

    /** The same, for every topic whose whole name matches, now or later. At least one must match at launch. */
    public static <T> KafkaInput<T> read(String servers, Pattern topics) {
        return new KafkaInput<>(new Cluster(servers), new Subscription(List.of(), Objects.requireNonNull(topics)));
    }

    /**
     * Writes to a topic, which must exist, exactly once. With checkpoints, records are sent in a transaction when a
     * checkpoint completes, and consumers need {@code isolation.level=read_committed}; without, as they come.
     */
    public static <T> KafkaOutput<T> write(String servers, String topic) {
        return new KafkaOutput<>(new Cluster(servers), Objects.requireNonNull(topic, "topic"));
    }
}
