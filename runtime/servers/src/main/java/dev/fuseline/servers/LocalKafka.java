package dev.fuseline.servers;

import static dev.fuseline.servers.ServerProcess.HOST;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListOffsetsResult.ListOffsetsResultInfo;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.common.PartitionInfo;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** A Kafka cluster of one broker, started from this JVM's class path. */
public final class LocalKafka implements AutoCloseable {
    /** The user that {@link #securedServers} knows. */
    public static final String USER = "fuseline";

    private static final String SETTINGS = """
            process.roles=broker,controller
            node.id=1
            controller.quorum.voters=1@HOST:%3$s
            controller.listener.names=CONTROLLER
            listeners=PLAINTEXT://HOST:%1$s,SASL_PLAINTEXT://HOST:%2$s,CONTROLLER://HOST:%3$s
            advertised.listeners=PLAINTEXT://HOST:%1$s,SASL_PLAINTEXT://HOST:%2$s,CONTROLLER://HOST:%3$s
            listener.security.protocol.map=PLAINTEXT:PLAINTEXT,SASL_PLAINTEXT:SASL_PLAINTEXT,CONTROLLER:PLAINTEXT
            sasl.enabled.mechanisms=PLAIN
            listener.name.sasl_plaintext.plain.sasl.jaas.config=\
            org.apache.kafka.common.security.plain.PlainLoginModule required user_%4$s="%5$s";
            log.dirs=data
            auto.create.topics.enable=false
            log.cleaner.dedupe.buffer.size=8388608
            broker.heartbeat.interval.ms=500
            broker.session.timeout.ms=5000
            group.initial.rebalance.delay.ms=0
            offsets.topic.replication.factor=1
            offsets.topic.num.partitions=1
            transaction.state.log.replication.factor=1
            transaction.state.log.min.isr=1
            transaction.state.log.num.partitions=1
            """.replace("HOST", HOST);

    private final ServerProcess server = new ServerProcess("kafka");
    private final int[] ports = ServerProcess.freePorts(3);
    private final String password = UUID.randomUUID().toString();
    private final List<String> command = new ArrayList<>();
    private final Admin admin;

    /** Starts a broker in a JVM with these flags, and waits until it answers. */
    public LocalKafka(String... jvmFlags) throws IOException, InterruptedException {
        Files.writeString(
                server.folder.resolve("settings"), SETTINGS.formatted(ports[0], ports[1], ports[2], USER, password));
        List<String> classPath = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            classPath.add(Path.of(entry).toAbsolutePath().toString());
        }
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-Xmx1g", "-XX:+UseSerialGC", "-cp", String.join(File.pathSeparator, classPath)));
        command.addAll(List.of(jvmFlags));
        command.addAll(List.of(BrokerMain.class.getName(), "settings"));
        admin = Admin.create(Map.of("bootstrap.servers", servers(), "reconnect.backoff.max.ms", "100"));
        restart();
    }

    /** The value for {@code bootstrap.servers}. */
    public String servers() {
        return HOST + ":" + ports[0];
    }

    /** The address that asks for SASL/PLAIN, with {@link #USER} and {@link #password}. */
    public String securedServers() {
        return HOST + ":" + ports[1];
    }

    public String password() {
        return password;
    }

    /** The temporary folder that is deleted with the broker's data. */
    public Path folder() {
        return server.folder;
    }

    /** A client that this object closes. */
    public Admin admin() {
        return admin;
    }

    /** Creates a topic, and waits until its partitions have their leader. */
    public String createTopic(String name, int partitions) throws ExecutionException, InterruptedException {
        admin.createTopics(List.of(new NewTopic(name, partitions, (short) 1)))
                .all()
                .get();
        try (KafkaConsumer<String, String> consumer = consumer()) {
            List<TopicPartition> all = new ArrayList<>();
            for (int partition = 0; partition < partitions; partition++) {
                all.add(new TopicPartition(name, partition));
            }
            consumer.endOffsets(all);
        }
        return name;
    }

    /** A producer of text that waits for the broker as long as it takes. */
    public KafkaProducer<String, String> producer(Map<String, String> more) {
        Map<String, Object> settings = new HashMap<>(more);
        settings.put("bootstrap.servers", servers());
        settings.put("delivery.timeout.ms", Integer.MAX_VALUE);
        return new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer());
    }

    /** Reads every committed record of a topic, as text, waiting for transactions that are still open. */
    public void readAll(String topic, Consumer<ConsumerRecord<String, String>> action)
            throws ExecutionException, InterruptedException {
        KafkaConsumer<String, String> consumer = consumer();
        try {
            Map<TopicPartition, OffsetSpec> partitions = new HashMap<>();
            for (PartitionInfo partition : consumer.partitionsFor(topic)) {
                partitions.put(new TopicPartition(topic, partition.partition()), OffsetSpec.latest());
            }
            consumer.assign(partitions.keySet());
            Map<TopicPartition, ListOffsetsResultInfo> ends =
                    admin.listOffsets(partitions).all().get();
            for (TopicPartition partition : partitions.keySet()) {
                ListOffsetsResultInfo end = ends.get(partition);
                while (end != null && consumer.position(partition) < end.offset()) {
                    consumer.poll(Duration.ofMillis(100)).forEach(action);
                }
            }
        } finally {
            consumer.close(CloseOptions.timeout(Duration.ZERO));
        }
    }

    /** Ends the broker as a crash would. */
    public void kill() throws IOException {
        server.kill();
    }

    /** Kills the broker if it runs, and starts it again with its data and its ports. */
    public void restart() throws IOException, InterruptedException {
        server.kill();
        server.start(command, () -> {
            new Socket(InetAddress.getLoopbackAddress(), ports[0]).close();
            return admin.listTopics().names().get();
        });
    }

    /** Ends the broker and deletes its data. */
    @Override
    public void close() {
        admin.close(Duration.ZERO);
        server.close();
    }

    private KafkaConsumer<String, String> consumer() {
        Map<String, Object> settings = Map.of(
                "bootstrap.servers", servers(),
                "isolation.level", "read_committed",
                "auto.offset.reset", "earliest",
                "fetch.max.wait.ms", "20");
        return new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer());
    }
}
