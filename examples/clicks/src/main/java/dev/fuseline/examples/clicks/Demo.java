package dev.fuseline.examples.clicks;

import dev.fuseline.runtime.JobHandle;
import dev.fuseline.servers.LocalKafka;
import dev.fuseline.servers.LocalPostgres;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.producer.KafkaProducer;

/** Starts a broker and a database, feeds them, and shows what {@link TopPages} saves. Ctrl-C removes them. */
public final class Demo {
    private static final String TABLES = """
            CREATE TABLE pages (path text PRIMARY KEY, title text NOT NULL);
            INSERT INTO pages VALUES ('/', 'Home'), ('/pricing', 'Pricing'), ('/docs', 'Manual'), ('/blog', 'Blog');
            CREATE TABLE top_pages (minute timestamptz, rank int, title text, views bigint, PRIMARY KEY (minute, rank))
            """;
    private static final String RESULTS = """
            SELECT to_char(minute, 'YYYY-MM-DD HH24:MI  ') || string_agg(title || ' ' || views, ', ' ORDER BY rank)
            FROM top_pages GROUP BY minute ORDER BY minute
            """;

    private Demo() {}

    /** Takes nothing, or {@code --no-job}. */
    public static void main(String[] arguments) throws Exception {
        boolean withJob = arguments.length == 0;
        if (!withJob && !List.of(arguments).equals(List.of("--no-job"))) {
            exit(2, "Usage: examples/clicks/run [--no-job | job OPTIONS]");
        }
        if (!LocalPostgres.isInstalled()) {
            exit(1, LocalPostgres.NOT_INSTALLED + ".");
        }
        System.err.println("Starting PostgreSQL and Kafka on 127.0.0.1. Ctrl-C ends them and deletes their data.");
        try (LocalPostgres postgres = new LocalPostgres();
                LocalKafka kafka = new LocalKafka();
                KafkaProducer<String, String> producer = kafka.producer(Map.of())) {
            prepare(kafka, postgres);
            Visitors visitors = new Visitors(producer);
            visitors.catchUp();
            System.err.println("Kafka is at " + kafka.servers() + ", PostgreSQL at " + postgres.url());
            JobHandle job = null;
            if (withJob) {
                job = TopPagesJob.of(() -> new TopPages(kafka.servers(), postgres.url()))
                        .checkpointDirectory(kafka.folder().resolve("checkpoints"))
                        .checkpointInterval(Duration.ofSeconds(1))
                        .start();
            } else {
                System.err.printf(
                        "Run the job, kill it, and run it again:%n  JDBC_URL='%s' examples/clicks/run job"
                                + " --kafka %s --checkpoint-dir '%s' --web%n",
                        postgres.url(), kafka.servers(), kafka.folder().resolve("checkpoints"));
            }
            Set<String> shown = new HashSet<>();
            while (job == null || !job.state().hasEnded()) {
                visitors.catchUp();
                postgres.rows(RESULTS).stream().filter(shown::add).forEach(System.out::println);
                Thread.sleep(500);
            }
            job.await();
        }
    }

    static void prepare(LocalKafka kafka, LocalPostgres postgres) throws Exception {
        postgres.execute(TABLES);
        kafka.createTopic("clicks", 4);
        kafka.createTopic("clicks-dead", 1);
        kafka.createTopic("clicks-late", 1);
    }

    private static void exit(int status, String message) {
        System.err.println(message);
        System.exit(status);
    }
}
