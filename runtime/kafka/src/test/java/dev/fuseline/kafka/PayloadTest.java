package dev.fuseline.kafka;

import static dev.fuseline.testsupport.Expect.assertMentions;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.fuseline.Pipeline;
import dev.fuseline.formats.Csv;
import dev.fuseline.io.Input;
import dev.fuseline.io.Inputs;
import dev.fuseline.io.Output;
import dev.fuseline.io.Rejected;
import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobFailedException;
import dev.fuseline.servers.LocalKafka;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.LongDeserializer;
import org.apache.kafka.common.serialization.LongSerializer;
import org.junit.jupiter.api.Test;

/** Formats, keys, headers, tombstones, dead letters and logins. */
class PayloadTest extends WithKafka {
    record Click(String page, int millis) {}

    @Pipeline
    static class Clicks extends Relay<Click> {
        Clicks(Input<Click> from, Output<Click> to, Output<Rejected> rejects) {
            super(from, to, rejects);
        }
    }

    @Pipeline
    static class Whole extends Relay<KafkaRecord<String, Click>> {
        Whole(Input<KafkaRecord<String, Click>> from, Output<KafkaRecord<String, Click>> to, Output<Rejected> rejects) {
            super(from, to, rejects);
        }
    }

    @Pipeline
    static class Longs extends Relay<Long> {
        Longs(Input<Long> from, Output<Long> to, Output<Rejected> rejects) {
            super(from, to, rejects);
        }
    }

    @Pipeline
    static class Bytes extends Relay<byte[]> {
        Bytes(Input<byte[]> from, Output<byte[]> to, Output<Rejected> rejects) {
            super(from, to, rejects);
        }
    }

    private final Queue<Rejected> rejected = new ConcurrentLinkedQueue<>();
    private final Output<Rejected> setAside = context -> rejected::add;

    @Test
    void jsonBecomesCsvWithAKeyAndAHeaderAndBadRecordsKeepTheirBytes() throws Exception {
        String json = topic(1, "{\"page\": \"/a,b\", \"millis\": 7}", "{\"page\": \"/c\", \"millis\": \"soon\"}", null);
        String csv = topic(1);
        String dead = topic(1);
        long time = System.currentTimeMillis() - 1234;
        Output<Click> to = Kafka.<Click>write(servers(), csv)
                .format(Csv.format())
                .key(Click::page)
                .header("millis", Click::millis)
                .timestamp(click -> time);

        plain(PayloadTest_ClicksJob.of(() -> new Clicks(all(json), to, Kafka.write(servers(), dead))))
                .checkpointDirectory(folder)
                .parallelism(1)
                .run();

        ConsumerRecord<String, String> written = records(csv).get(0);
        assertEquals(
                List.of("/a,b", "\"/a,b\",7", "7"), List.of(written.key(), written.value(), header(written, "millis")));
        assertEquals(time, written.timestamp());
        List<ConsumerRecord<String, String>> letters = records(dead);
        assertEquals("{\"page\": \"/c\", \"millis\": \"soon\"}", letters.get(0).value());
        assertEquals(json + "-0:1", header(letters.get(0), "origin") + ":" + header(letters.get(0), "line"));
        assertMentions(header(letters.get(0), "reason"), "millis", "soon");
        assertMentions(header(letters.get(1), "reason"), "tombstones");

        List<Click> back = new ArrayList<>();
        Input<Click> again = PayloadTest.<Click>all(csv).format(Csv.format());
        plain(PayloadTest_ClicksJob.of(() -> new Clicks(again, context -> back::add, setAside)))
                .run();
        assertEquals(List.of(new Click("/a,b", 7)), back);
    }

    @Test
    void aKafkaRecordCarriesKeysHeadersTimestampsAndTombstonesBothWays() throws Exception {
        String from = topic(1);
        String to = topic(1);
        long time = System.currentTimeMillis() - 1234;
        try (KafkaProducer<String, String> producer = kafka.producer(Map.of())) {
            ProducerRecord<String, String> first =
                    new ProducerRecord<>(from, 0, time, null, "{\"page\":\"/\",\"millis\":1}");
            first.headers().add("trace", "é".getBytes(UTF_8)).add("empty", null);
            producer.send(first).get();
            producer.send(new ProducerRecord<>(from, 0, time + 1, "gone", (String) null))
                    .get();
        }
        List<KafkaRecord<String, Click>> copied = new ArrayList<>();

        plain(PayloadTest_WholeJob.of(() -> new Whole(all(from), Kafka.write(servers(), to), setAside)))
                .checkpointDirectory(folder)
                .run();
        plain(PayloadTest_WholeJob.of(() -> new Whole(all(to), context -> copied::add, setAside)))
                .run();

        List<KafkaHeader> headers = List.of(KafkaHeader.of("trace", "é"), new KafkaHeader("empty", null));
        assertEquals(
                List.of(
                        new KafkaRecord<>(to, 0, 0, time, null, new Click("/", 1), headers),
                        new KafkaRecord<>(to, 0, 1, time + 1, "gone", null, List.of())),
                copied);
        assertEquals("é", copied.get(0).header("trace"));
    }

    @Test
    void theUsersOwnSerializersAreUsedAndBytesPassAsTheyAre() throws Exception {
        String longs = topic(1, "short");
        String copy = topic(1);
        Output<Long> write = Kafka.<Long>write(servers(), longs).serializer(LongSerializer::new);
        Input<Long> read = PayloadTest.<Long>all(copy).deserializer(LongDeserializer::new);
        List<Long> back = new ArrayList<>();

        plain(PayloadTest_LongsJob.of(() -> new Longs(Inputs.range(-2, 0), write, setAside)))
                .parallelism(1)
                .run();
        plain(PayloadTest_BytesJob.of(() -> new Bytes(all(longs), Kafka.write(servers(), copy), setAside)))
                .run();
        plain(PayloadTest_LongsJob.of(() -> new Longs(read, context -> back::add, setAside)))
                .run();

        assertEquals(List.of(-2L, -1L), back);
        assertEquals(List.of("short"), rejected.stream().map(Rejected::text).toList());
        assertFails(texts(all(copy), context -> text -> {}), copy + "-0:1", "not UTF-8");
    }

    @Test
    void tombstonesAreSkippedOnlyOnRequest() throws Exception {
        KafkaInput<String> input = all(topic(1, null, "kept"));
        List<String> seen = new ArrayList<>();

        assertFails(texts(input, context -> seen::add), "skipTombstones()");
        texts(input.skipTombstones(), context -> seen::add).run();

        assertEquals(List.of("kept"), seen);
    }

    @Test
    void aLoginPassesThroughAndItsPasswordIsNeitherShownNorStored() throws Exception {
        String from = topic(1, "hello");
        String to = topic(1);
        Path checkpoints = folder.resolve("checkpoints");
        List<String> notices = Collections.synchronizedList(new ArrayList<>());

        secured(from, to, '"' + kafka.password() + '"')
                .checkpointDirectory(checkpoints)
                .notices(notices::add)
                .run();

        assertEquals(List.of("hello"), values(to));
        assertMentions(notices, "(topic " + to + "): exactly once");
        StringBuilder shown = new StringBuilder(notices.toString());
        try (Stream<Path> files = Files.walk(checkpoints)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                shown.append(Files.readString(file, ISO_8859_1));
            }
        }
        assertMentions(shown, from + "-0");
        assertFalse(shown.toString().contains(kafka.password()));
        Map.of("\"hunter2\"", "Invalid username or password", "my hunter2", "sasl.jaas.config is not valid")
                .forEach((password, explanation) -> {
                    Throwable failure = assertThrows(
                            JobFailedException.class,
                            () -> secured(from, to, password).run());
                    assertMentions(failure, explanation);
                    ByteArrayOutputStream trace = new ByteArrayOutputStream();
                    failure.printStackTrace(new PrintStream(trace, true, UTF_8));
                    assertFalse(trace.toString(UTF_8).contains("hunter2"));
                });
    }

    private Job secured(String from, String to, String password) {
        Path file = folder.resolve("client.properties");
        try {
            Files.writeString(file, """
                    security.protocol=SASL_PLAINTEXT
                    sasl.mechanism=PLAIN
                    sasl.jaas.config=org.apache.kafka.common.security.plain.PlainLoginModule required \\
                        username="%s" password=%s;
                    """.formatted(LocalKafka.USER, password));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return texts(
                Kafka.<String>read(kafka.securedServers(), from).untilEnd().properties(file),
                Kafka.<String>write(kafka.securedServers(), to).properties(file));
    }

    private static <T> KafkaInput<T> all(String topic) {
        return Kafka.<T>read(servers(), topic).fromEarliest().untilEnd();
    }

    private static String header(ConsumerRecord<?, ?> record, String name) {
        return new String(record.headers().lastHeader(name).value(), UTF_8);
    }
}
