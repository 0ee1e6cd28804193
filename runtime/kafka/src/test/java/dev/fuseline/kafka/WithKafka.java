package dev.fuseline.kafka;

import static dev.fuseline.testsupport.Expect.assertMentions;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.io.Input;
import dev.fuseline.io.Output;
import dev.fuseline.io.Rejected;
import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobFailedException;
import dev.fuseline.servers.LocalKafka;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Gives tests the one broker of this test run, which ends with the JVM. */
@Timeout(300)
abstract class WithKafka {
    private static final AtomicInteger TOPICS = new AtomicInteger();

    static LocalKafka kafka;

    @TempDir
    Path folder;

    /** Relays the type that a subclass names, and keeps what the source rejects. */
    abstract static class Relay<T> {
        final Input<T> from;
        final Output<T> to;
        final Output<Rejected> rejects;

        Relay(Input<T> from, Output<T> to, Output<Rejected> rejects) {
            this.from = from;
            this.to = to;
            this.rejects = rejects;
        }

        @Source
        Input<T> source() {
            return from;
        }

        @Sink(from = "source")
        Output<T> sink() {
            return to;
        }

        @Sink(from = "source.rejected")
        Output<Rejected> rejected() {
            return rejects;
        }
    }

    @Pipeline
    record Texts(Input<String> from, Output<String> to) {
        @Source
        Input<String> source() {
            return from;
        }

        @Sink
        Output<String> sink() {
            return to;
        }
    }

    @BeforeAll
    static void startBroker() throws Exception {
        if (kafka == null) {
            kafka = new LocalKafka("-XX:TieredStopAtLevel=1");
        }
    }

    static String servers() {
        return kafka.servers();
    }

    /** A new topic with these values, dealt to its partitions in turn. */
    static String topic(int partitions, String... values) throws Exception {
        String topic = kafka.createTopic("t" + TOPICS.incrementAndGet() + "-x", partitions);
        try (KafkaProducer<String, String> producer = kafka.producer(Map.of())) {
            List<Future<?>> sent = new ArrayList<>();
            for (int i = 0; i < values.length; i++) {
                sent.add(producer.send(new ProducerRecord<>(topic, i % partitions, null, values[i])));
            }
            for (Future<?> outcome : sent) {
                outcome.get();
            }
        }
        return topic;
    }

    static void send(String topic, int partition, String... values) throws Exception {
        try (KafkaProducer<String, String> producer = kafka.producer(Map.of("linger.ms", "0"))) {
            for (String value : values) {
                producer.send(new ProducerRecord<>(topic, partition, null, value))
                        .get();
            }
        }
    }

    static List<ConsumerRecord<String, String>> records(String topic) throws Exception {
        List<ConsumerRecord<String, String>> records = new ArrayList<>();
        kafka.readAll(topic, records::add);
        return records;
    }

    static List<String> values(String topic) throws Exception {
        return records(topic).stream().map(ConsumerRecord::value).toList();
    }

    static Job texts(Input<String> from, Output<String> to) {
        return plain(WithKafka_TextsJob.of(() -> new Texts(from, to)));
    }

    static Job plain(Job job) {
        return job.notices(notice -> {}).restarts(0).parallelism(2);
    }

    static void assertFails(Job job, String... parts) {
        JobFailedException failure = assertThrows(JobFailedException.class, job::run);
        assertMentions(failure, parts);
        assertTrue(failure.isExplained());
    }
}
