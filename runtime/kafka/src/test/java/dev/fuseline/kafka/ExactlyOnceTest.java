package dev.fuseline.kafka;

import static dev.fuseline.testsupport.Expect.assertMentions;
import static dev.fuseline.testsupport.Expect.assertSameRows;
import static dev.fuseline.testsupport.Expect.until;

import dev.fuseline.servers.LocalPostgres;
import dev.fuseline.testsupport.JavaProcess;
import dev.fuseline.testsupport.Prerequisites;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Kafka to Kafka and to PostgreSQL, with the job's process killed and rescaled and both servers crashed under it. */
class ExactlyOnceTest extends WithKafka {
    private static final int ACCOUNTS = 23;
    private static final int PARTITIONS = 4;

    private final Random random = new Random(7);
    private final List<String> expected = new ArrayList<>();
    private final long[] numbers = new long[ACCOUNTS];
    private final long[] totals = new long[ACCOUNTS];
    private LocalPostgres postgres;
    private String from;
    private String to;

    @BeforeEach
    void createTopicsAndTables() throws Exception {
        Prerequisites.require(LocalPostgres.isInstalled(), LocalPostgres.NOT_INSTALLED);
        postgres = new LocalPostgres();
        postgres.execute("CREATE TABLE entries (account int, number bigint, total bigint);"
                + "CREATE TABLE latest (LIKE entries, PRIMARY KEY (account))");
        from = topic(PARTITIONS);
        to = topic(3);
    }

    @AfterEach
    void stopPostgres() {
        if (postgres != null) {
            postgres.close();
        }
    }

    @Test
    void aFewKillsAndARestartOfEachServer() throws Exception {
        survive(3, 3);
    }

    @Test
    @Tag("soak")
    @Timeout(3600)
    void thirtyKillsAndFiveRestartsOfEachServer() throws Exception {
        survive(30, 6);
    }

    // Longer than Kafka's timeouts for a transaction, for a blocked call and for a delivery.
    @Test
    @Tag("soak")
    @Timeout(3600)
    void anOutageOfBothServersForMinutes() throws Exception {
        try (JavaProcess job = launch(2)) {
            feedUntilCommitted(job);
            feed(50_000);
            kafka.kill();
            postgres.kill();
            Thread.sleep(Duration.ofSeconds(140).toMillis());
            kafka.restart();
            postgres.restart();
            feedUntilCommitted(job);
            finish(job);
            assertMentions(job.err(), "Waiting for");
        }
    }

    private void survive(int kills, int killsPerRestart) throws Exception {
        for (int kill = 0; kill < kills; kill++) {
            try (JavaProcess job = launch(1 + (kill * 2 + 2) % 5)) {
                feedUntilCommitted(job);
                if (kill % killsPerRestart == 1) {
                    feed(5000);
                    kafka.restart();
                    feed(5000);
                    postgres.restart();
                    feedUntilCommitted(job);
                }
                for (int burst = random.nextInt(20); burst >= 0; burst--) {
                    feed(500);
                }
                Thread.sleep(random.nextInt(150));
            }
        }
        try (JavaProcess job = launch(2)) {
            finish(job);
        }
    }

    /** The job may not restart itself, so it has to ride out what the servers do. */
    private JavaProcess launch(int parallelism) throws IOException {
        String options = "--servers %s --from %s --to %s --url %s --parallelism %d --restarts 0"
                .formatted(servers(), from, to, postgres.url(), parallelism);
        String checkpoints = " --checkpoint-dir checkpoints --checkpoint-interval 50ms";
        return JavaProcess.start(folder, LedgersJob.class, (options + checkpoints).split(" ", -1));
    }

    private void finish(JavaProcess job) throws Exception {
        feedUntilCommitted(job);
        job.terminate().prints("(?i)stopped");
        List<String> latest = IntStream.range(0, ACCOUNTS)
                .mapToObj(account -> account + "," + numbers[account] + "," + totals[account])
                .toList();
        String asText = "SELECT concat_ws(',', account, number, total) FROM ";
        assertSameRows(expected, values(to), "the topic");
        assertSameRows(expected, postgres.rows(asText + "entries"), "the inserts");
        assertSameRows(latest, postgres.rows(asText + "latest"), "the upserts");
    }

    private void feedUntilCommitted(JavaProcess job) throws Exception {
        feed(1000);
        String query = "SELECT 1 FROM latest HAVING sum(number) >= " + expected.size();
        try {
            until("the job has committed all", () -> !postgres.rows(query).isEmpty());
        } catch (AssertionError e) {
            throw new AssertionError(job.err(), e);
        }
    }

    /** An account keeps to one partition, so its running totals are certain. */
    private void feed(int count) throws Exception {
        List<Future<?>> sent = new ArrayList<>();
        try (KafkaProducer<String, String> producer = kafka.producer(Map.of())) {
            for (int i = 0; i < count; i++) {
                int id = expected.size();
                int account = random.nextInt(ACCOUNTS);
                totals[account] += id;
                expected.add(account + "," + ++numbers[account] + "," + totals[account]);
                String json = "{\"id\":" + id + ",\"account\":" + account + "}";
                sent.add(producer.send(new ProducerRecord<>(from, account % PARTITIONS, null, json)));
            }
        }
        for (Future<?> outcome : sent) {
            outcome.get();
        }
    }
}
