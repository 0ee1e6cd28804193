package dev.fuseline.kafka;

import static dev.fuseline.testsupport.Expect.until;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.fuseline.io.Input;
import dev.fuseline.io.Inputs;
import dev.fuseline.io.Output;
import dev.fuseline.runtime.JobHandle;
import dev.fuseline.runtime.binding.Kind;
import dev.fuseline.runtime.binding.RecordType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.LinkedBlockingQueue;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.junit.jupiter.api.Test;

/** The commit protocol of {@code Kafka.write}, one step at a time, and its other modes. */
class WriteTest extends WithKafka {
    private record Subtask(String jobId, int subtask) implements Output.Context<String> {
        @Override
        public String job() {
            return "Steps";
        }

        @Override
        public String operator() {
            return "sink";
        }

        @Override
        public RecordType<String> type() {
            return RecordType.scalar(Kind.STRING, String.class);
        }

        @Override
        public int parallelism() {
            return 2;
        }

        @Override
        public boolean checkpointing() {
            return true;
        }

        @Override
        public boolean isJobInput(Path file) {
            return false;
        }

        @Override
        public void requestCheckpoint() {}
    }

    @Test
    void batchesAreCommittedOnceWhoeverInheritsThemAndWhateverWasLeftOpen() throws Exception {
        String topic = topic(1);
        Output<String> output = Kafka.write(servers(), topic);
        output.check(new Subtask(topic, 0));
        Output.Writer<String> old = started(output, new Subtask(topic, 1));
        byte[] committed = batch(old, "committed");
        byte[] interrupted = batch(old, "interrupted");
        byte[] waiting = batch(old, "waiting");
        assertEquals(List.of(), values(topic));
        old.commit(committed);
        old.close();

        String id = "fuseline.Steps." + topic + ".sink.1";
        try (KafkaProducer<String, String> zombie = kafka.producer(Map.of("transactional.id", id))) {
            zombie.initTransactions();
            zombie.beginTransaction();
            zombie.send(new ProducerRecord<>(topic, "interrupted")).get();
            zombie.send(new ProducerRecord<>("fuseline-commits", "someone", "1"))
                    .get();

            started(output, new Subtask(topic, 0), committed, interrupted, waiting)
                    .close();

            assertThrows(KafkaException.class, zombie::commitTransaction);
        }
        Output.Writer<String> back = started(output, new Subtask(topic, 1), committed, interrupted, waiting);
        byte[] later = batch(back, "later");
        back.close();
        started(output, new Subtask(topic, 0), later).close();

        assertEquals(List.of("committed", "interrupted", "waiting", "later"), values(topic));
    }

    @Test
    void aLargeBatchThatIsSentEarlyCountsOnlyOnceItIsCommitted() throws Exception {
        String topic = topic(1);
        Output<String> output = Kafka.write(servers(), topic);
        Subtask subtask = new Subtask(topic, 0);
        output.check(subtask);
        Output.Writer<String> writer = started(output, subtask);
        List<byte[]> batches = new ArrayList<>();
        for (String letter : List.of("a", "b", "c")) {
            if (!batches.isEmpty()) {
                writer.commit(batches.get(batches.size() - 1));
            }
            writer.write(letter.repeat(600_000));
            batches.add(batch(writer, letter.repeat(600_000)));
            writer.flush();
        }
        writer.close();

        started(output, subtask, batches.get(1)).close();

        assertEquals(
                List.of('a', 'a', 'b', 'b'),
                values(topic).stream().map(value -> value.charAt(0)).toList());
    }

    @Test
    void atLeastOnceDoesNotWaitForACheckpoint() throws Exception {
        String topic = topic(1);
        Input<String> quiet = Inputs.queue(new LinkedBlockingQueue<>(List.of("now")));
        JobHandle job = texts(quiet, Kafka.<String>write(servers(), topic).atLeastOnce())
                .checkpointDirectory(folder)
                .checkpointInterval(Duration.ofHours(1))
                .start();

        until("the record appears", () -> values(topic).equals(List.of("now")));

        job.cancel();
    }

    @Test
    void aRecordThatIsTooLargeFailsTheJobAndStaysOutOfTheCheckpoint() throws Exception {
        Path file = Files.writeString(folder.resolve("large.txt"), "x".repeat(2 << 20));
        String topic = topic(1);
        Output<String> output = Kafka.write(servers(), topic);
        Path checkpoints = folder.resolve("checkpoints");

        assertFails(texts(Inputs.lines(file), output), "max.request.size");
        assertFails(texts(Inputs.lines(file), output).checkpointDirectory(checkpoints), "max.request.size");
        Files.writeString(file, "small");
        texts(Inputs.lines(file), output).checkpointDirectory(checkpoints).run();

        assertEquals(List.of("small"), values(topic));
    }

    @Test
    void settingsThatWouldLoseRecordsAreRefused() throws Exception {
        Input<String> nothing = Inputs.queue(new LinkedBlockingQueue<>());
        KafkaOutput<String> output = Kafka.write(servers(), topic(1));

        assertFails(texts(nothing, Kafka.write(servers(), "no-such-topic")), "no topic \"no-such-topic\"");
        assertFails(texts(nothing, output.property("acks", "1")), "acks=1");
        assertFails(texts(nothing, output.commitTopic(topic(1))).checkpointDirectory(folder), "cleanup.policy=delete");
    }

    private static Output.Writer<String> started(Output<String> output, Subtask context, byte[]... inherited)
            throws Exception {
        Output.Writer<String> writer = output.open(context);
        for (byte[] batch : inherited) {
            writer.commit(batch);
        }
        writer.start();
        return writer;
    }

    private static byte[] batch(Output.Writer<String> writer, String value) throws Exception {
        writer.write(value);
        return writer.prepare(false);
    }
}
