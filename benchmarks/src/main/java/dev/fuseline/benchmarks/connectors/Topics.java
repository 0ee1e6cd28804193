package dev.fuseline.benchmarks.connectors;

import dev.fuseline.benchmarks.harness.Checksum;
import dev.fuseline.benchmarks.harness.Meter;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.servers.LocalKafka;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;

/** A trial's broker, and its topics of 100-byte texts. */
final class Topics implements AutoCloseable {
    static final int PARTITIONS = 4;

    /** What Fuseline sets by default, given to both sides. */
    static final Map<String, String> SETTINGS = Map.of("batch.size", "131072", "max.poll.records", "2048");

    private static final String PADDING = "x".repeat(90);
    private static final String INPUT = "input";

    final LocalKafka kafka = new LocalKafka();

    private boolean filled;
    private int outputs;

    private Topics() throws IOException, InterruptedException {}

    static Topics of(Trial trial) throws Exception {
        return trial.shared(Topics.class, Topics::new);
    }

    static String message(long number) {
        return PADDING + (1_000_000_000 + number);
    }

    static void fold(Checksum checksum, String message) {
        checksum.add(Long.parseLong(message, PADDING.length(), message.length(), 10));
    }

    /** The topic that holds the trial's records. */
    String input(Trial trial) throws Exception {
        if (!filled) {
            filled = true;
            kafka.createTopic(INPUT, PARTITIONS);
            try (KafkaProducer<String, String> producer = kafka.producer(SETTINGS)) {
                for (long number = 0; number < trial.records(); number++) {
                    var unused = producer.send(
                            new ProducerRecord<>(INPUT, (int) (number % PARTITIONS), null, message(number)));
                }
            }
        }
        return INPUT;
    }

    String newOutput() throws Exception {
        return kafka.createTopic("output" + outputs++, PARTITIONS);
    }

    /** Adds what a topic holds to the run's checksum, and deletes it. */
    void readBack(String topic) throws Exception {
        Checksum checksum = new Checksum();
        kafka.readAll(topic, record -> fold(checksum, record.value()));
        Meter.add(checksum);
        kafka.admin().deleteTopics(List.of(topic)).all().get();
    }

    @Override
    public void close() {
        kafka.close();
    }
}
