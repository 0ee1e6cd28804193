package dev.fuseline.benchmarks.connectors;

import dev.fuseline.benchmarks.hand.Tasks;
import dev.fuseline.benchmarks.harness.Checksum;
import dev.fuseline.benchmarks.harness.Meter;
import dev.fuseline.benchmarks.harness.Trial;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;

/** Kafka through its own clients, one to a thread. */
final class KafkaLoops {
    private KafkaLoops() {}

    static void read(Trial trial) throws Exception {
        Topics topics = Topics.of(trial);
        String topic = topics.input(trial);
        Map<String, Object> settings = new HashMap<>(Topics.SETTINGS);
        settings.put("bootstrap.servers", topics.kafka.servers());
        settings.put("isolation.level", "read_committed");
        Tasks.run(trial, subtask -> {
            List<TopicPartition> partitions = new ArrayList<>();
            long left = 0;
            for (int partition = subtask; partition < Topics.PARTITIONS; partition += trial.parallelism()) {
                partitions.add(new TopicPartition(topic, partition));
                left += (trial.records() - partition + Topics.PARTITIONS - 1) / Topics.PARTITIONS;
            }
            Checksum checksum = new Checksum();
            try (var consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer())) {
                consumer.assign(partitions);
                partitions.forEach(partition -> consumer.seek(partition, 0));
                while (left > 0) {
                    for (ConsumerRecord<String, String> record : consumer.poll(Duration.ofMillis(100))) {
                        Topics.fold(checksum, record.value());
                        left--;
                    }
                }
                Meter.finish(checksum);
            }
        });
    }

    static void write(Trial trial, boolean transactions) throws Exception {
        Topics topics = Topics.of(trial);
        String topic = topics.newOutput();
        Tasks.run(trial, subtask -> {
            Map<String, String> settings = new HashMap<>(Topics.SETTINGS);
            if (transactions) {
                settings.put("transactional.id", topic + "." + subtask);
            }
            try (KafkaProducer<String, String> producer = topics.kafka.producer(settings)) {
                if (transactions) {
                    producer.initTransactions();
                    producer.beginTransaction();
                }
                long commitAt = System.nanoTime() + ConnectorSuite.COMMIT_INTERVAL.toNanos();
                for (long number = subtask; number < trial.records(); number += trial.parallelism()) {
                    var unused = producer.send(new ProducerRecord<>(topic, Topics.message(number)));
                    if (transactions && (number & 1023) < trial.parallelism() && System.nanoTime() - commitAt > 0) {
                        producer.commitTransaction();
                        producer.beginTransaction();
                        commitAt += ConnectorSuite.COMMIT_INTERVAL.toNanos();
                    }
                }
                if (transactions) {
                    producer.commitTransaction();
                }
            }
            Meter.finish(new Checksum());
        });
        topics.readBack(topic);
    }
}
