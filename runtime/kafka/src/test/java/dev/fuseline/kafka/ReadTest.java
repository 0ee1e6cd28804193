package dev.fuseline.kafka;

import static dev.fuseline.testsupport.Expect.assertSameRows;
import static dev.fuseline.testsupport.Expect.until;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fuseline.Count;
import dev.fuseline.EventTime;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.TimeWindow;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.io.Input;
import dev.fuseline.io.Output;
import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobHandle;
import dev.fuseline.runtime.JobState;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.regex.Pattern;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Where {@code Kafka.read} starts and stops, and how it follows a topic. */
class ReadTest extends WithKafka {
    record Tick(long time) {}

    @Pipeline
    record Seconds(String topic, Queue<String> counts) {
        @Source
        @EventTime(value = "time", maxDelay = "0s", late = EventTime.Late.FAIL, idleAfter = "300ms")
        Input<Tick> ticks() {
            return Kafka.read(servers(), topic);
        }

        @Transform
        @Window(size = "1s")
        String count(TimeWindow window, @Count long count) {
            return window.start() + "=" + count;
        }

        @Sink
        void keep(String count) {
            counts.add(count);
        }
    }

    private final Queue<String> seen = new ConcurrentLinkedQueue<>();
    private final Output<String> keep = context -> seen::add;

    @Test
    void itStartsAtTheGroupsOffsetsOrElseTheFirstAndCommitsOnlyWhatIsCheckpointed() throws Exception {
        String topic = topic(3, "a", "b");
        KafkaInput<String> input = Kafka.<String>read(servers(), topic).untilEnd();
        texts(input, keep).run();

        assertReads(input, "a", "b");
        send(topic, 2, "c");
        assertReads(input, "c");
        assertReads(input);
        assertReads(input.group(topic), "a", "b", "c");
        assertReads(input.fromEarliest(), "a", "b", "c");
        assertReads(input.group(topic + "new").fromLatest());
    }

    @Test
    void itStartsAtATime() throws Exception {
        String topic = topic(2);
        long now = System.currentTimeMillis();
        try (KafkaProducer<String, String> producer = kafka.producer(Map.of())) {
            for (int age : new int[] {30, 20, 10}) {
                producer.send(new ProducerRecord<>(topic, 0, now - age, null, "age " + age))
                        .get();
            }
            producer.send(new ProducerRecord<>(topic, 1, now - 40, null, "old")).get();
        }

        assertReads(
                Kafka.<String>read(servers(), topic)
                        .from(Instant.ofEpochMilli(now - 20))
                        .untilEnd(),
                "age 20",
                "age 10");
    }

    @Test
    void onlyCommittedRecordsAreRead() throws Exception {
        String topic = topic(1);
        try (KafkaProducer<String, String> producer = kafka.producer(Map.of("transactional.id", topic))) {
            producer.initTransactions();
            for (String fate : List.of("committed", "aborted", "open")) {
                producer.beginTransaction();
                producer.send(new ProducerRecord<>(topic, fate)).get();
                if (fate.equals("committed")) {
                    producer.commitTransaction();
                } else if (fate.equals("aborted")) {
                    producer.abortTransaction();
                }
            }

            assertReads(Kafka.<String>read(servers(), topic).untilEnd(), "committed");
        }
    }

    @Test
    void newPartitionsAndTopicsAreReadFromTheirStartAndOffsetsReachTheGroup() throws Exception {
        String topic = topic(1, "before the launch");
        Input<String> input = Kafka.<String>read(servers(), Pattern.compile(topic + ".*"))
                .fromLatest()
                .group(topic)
                .discoverEvery(Duration.ofMillis(200));
        Job job = texts(input, keep).checkpointDirectory(folder).checkpointInterval(Duration.ofMillis(100));
        JobHandle first = job.start();
        until("the job runs", () -> first.state() == JobState.RUNNING);

        send(topic, 0, "old partition");
        kafka.admin()
                .createPartitions(Map.of(topic, NewPartitions.increaseTo(2)))
                .all()
                .get();
        send(topic, 1, "new partition");
        until("the group has the offsets", () -> committed(topic).equals(Map.of(topic + "-0", 2L, topic + "-1", 1L)));
        first.stop();
        send(kafka.createTopic(topic + "more", 1), 0, "while stopped");
        JobHandle second = job.parallelism(3).start();
        until("the new topic is read", () -> seen.contains("while stopped"));
        second.stop();

        assertSameRows(List.of("old partition", "new partition", "while stopped"), seen, "values");
    }

    @Test
    void eachPartitionHasItsOwnWatermarkAndQuietOnesLetWindowsClose() throws Exception {
        String topic = topic(3);
        send(topic, 0, "{\"time\": 100}", "{\"time\": 9000000}");
        send(topic, 1, "{\"time\": 200}", "{\"time\": 900}");

        for (int parallelism : new int[] {1, 3}) {
            seen.clear();
            JobHandle job = plain(ReadTest_SecondsJob.of(() -> new Seconds(topic, seen)))
                    .parallelism(parallelism)
                    .start();
            until("the window closes", () -> !seen.isEmpty() || job.state().hasEnded());
            job.cancel();
            job.await();
            assertEquals(List.of("0=3"), List.copyOf(seen));
        }
    }

    @Test
    @Tag("soak")
    void aBrokerThatIsAwayIsNotIdle() throws Exception {
        String topic = topic(1, "{\"time\": 0}");
        JobHandle job =
                plain(ReadTest_SecondsJob.of(() -> new Seconds(topic, seen))).start();
        until("the window closes", () -> !seen.isEmpty());

        kafka.kill();
        Thread.sleep(4000);
        long watermark = job.status().watermarkHolder().watermark();
        Thread.sleep(2000);
        long later = job.status().watermarkHolder().watermark();
        kafka.restart();

        assertEquals(watermark, later);
        until("time moves again", () -> job.status().watermarkHolder().watermark() > later);
        job.cancel();
    }

    @Test
    void recordsThatWereRemovedBeforeTheyWereReadFailTheJob() throws Exception {
        String topic = topic(1, "a");
        KafkaInput<String> input = Kafka.<String>read(servers(), topic).group(topic);
        readUntil(texts(input, keep).checkpointDirectory(folder), "a");
        send(topic, 0, "b", "c");
        kafka.admin()
                .deleteRecords(Map.of(new TopicPartition(topic, 0), RecordsToDelete.beforeOffset(2)))
                .all()
                .get();

        assertFails(texts(input, keep).checkpointDirectory(folder), "Offset 1 of " + topic + "-0", "retention");
        assertFails(texts(input, keep), "Offset 1 of " + topic + "-0", "skipRemoved()");
        readUntil(texts(input.skipRemoved(), keep).checkpointDirectory(folder), "c");
        assertEquals(List.of("a", "c"), List.copyOf(seen));
    }

    @Test
    void aCheckpointIsRefusedForAnotherTopicOrOneCreatedAgain() throws Exception {
        String topic = topic(1, "a");
        KafkaInput<String> input = Kafka.read(servers(), topic);
        readUntil(texts(input, keep).checkpointDirectory(folder), "a");

        assertFails(texts(Kafka.read(servers(), topic(1)), keep).checkpointDirectory(folder), "no part of");
        assertFails(texts(input.untilEnd(), keep).checkpointDirectory(folder), "without untilEnd()");
        kafka.admin().deleteTopics(List.of(topic)).all().get();
        send(kafka.createTopic(topic, 1), 0, "x", "y");
        assertFails(texts(input, keep).checkpointDirectory(folder), "created again");
    }

    @Test
    void aMissingTopicAnAbsentBrokerAndAHarmfulPropertyAreRefused() throws Exception {
        String topic = kafka.createTopic("orders", 1);
        assertFails(texts(Kafka.read(servers(), "ordres"), keep), "no topic \"ordres\"", "Did you mean \"orders\"?");
        assertFails(texts(Kafka.read(servers(), Pattern.compile("none.*")), keep), "no topics matching none.*");
        KafkaInput<String> input = Kafka.read(servers(), topic);
        assertFails(texts(input.property("auto.offset.reset", "latest"), keep), "Remove", "auto.offset.reset");
        try (Socket holder = new Socket()) {
            holder.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            String away = "127.0.0.1:" + holder.getLocalPort();
            Map<String, String> brief = Map.of("request.timeout.ms", "200");

            assertFails(
                    texts(Kafka.<String>read(away, topic).properties(brief), keep), "Cannot reach Kafka at " + away);
            assertFails(
                    texts(input, Kafka.<String>write(away, topic).properties(brief)), "Cannot reach Kafka at " + away);
        }
    }

    private void assertReads(Input<String> input, String... values) {
        seen.clear();
        texts(input, keep)
                .checkpointDirectory(folder.resolve(UUID.randomUUID().toString()))
                .run();
        assertSameRows(List.of(values), seen, "values");
    }

    private void readUntil(Job job, String value) {
        JobHandle running = job.start();
        until(value + " is read", () -> seen.contains(value) || running.state().hasEnded());
        running.stop();
        running.await();
    }

    private static Map<String, Long> committed(String group) throws Exception {
        Map<String, Long> offsets = new HashMap<>();
        kafka.admin()
                .listConsumerGroupOffsets(group)
                .partitionsToOffsetAndMetadata()
                .get()
                .forEach((partition, offset) -> offsets.put(partition.toString(), offset.offset()));
        return offsets;
    }
}
