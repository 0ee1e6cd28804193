package dev.fuseline.examples.clicks;

import static dev.fuseline.testsupport.Expect.assertMentions;
import static dev.fuseline.testsupport.Expect.until;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fuseline.runtime.JobHandle;
import dev.fuseline.servers.LocalKafka;
import dev.fuseline.servers.LocalPostgres;
import dev.fuseline.testsupport.JavaProcess;
import dev.fuseline.testsupport.Prerequisites;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(300)
class TopPagesTest {
    @TempDir
    Path folder;

    @Test
    void clicksAreCountedOnceRankedByTitleAndBadOnesSetAside() throws Exception {
        Prerequisites.require(LocalPostgres.isInstalled(), LocalPostgres.NOT_INSTALLED);
        try (LocalPostgres postgres = new LocalPostgres();
                LocalKafka kafka = new LocalKafka("-XX:TieredStopAtLevel=1");
                KafkaProducer<String, String> producer = kafka.producer(Map.of())) {
            Demo.prepare(kafka, postgres);
            List<String> clicks = List.of(
                    click("a", "10:00:01", "/docs"),
                    click("a", "10:00:01", "/docs"),
                    click("b", "10:00:03", "/"),
                    click("c", "10:00:02", "/"),
                    "not json",
                    click("d", "10:00:04", "/new"),
                    click("e", "10:00:05", "/new"),
                    click("f", "10:00:06", "/new"),
                    click("g", "10:00:07", "/pricing"),
                    click("h", "10:01:30", "/blog"),
                    click("late", "10:00:59", "/"),
                    click("ahead", "10:00:00", "/").replace("2026", "2999"),
                    "{\"id\": \"no time\", \"path\": \"/\"}");
            for (String click : clicks) {
                producer.send(new ProducerRecord<>("clicks", "one partition", click))
                        .get();
            }

            JobHandle job = TopPagesJob.of(() -> new TopPages(kafka.servers(), postgres.url()))
                    .checkpointDirectory(folder)
                    .checkpointInterval(Duration.ofMillis(200))
                    .notices(notice -> {})
                    .start();
            until(
                    "the last click is set aside",
                    () -> job.state().hasEnded() || read(kafka, "clicks-dead").size() == 3);
            job.drain();
            job.await();

            assertEquals(
                    List.of("0|1|/new|3", "0|2|Home|2", "0|3|Manual|1", "1|1|Blog|1"),
                    postgres.rows("SELECT extract(minute FROM minute AT TIME ZONE 'UTC'), rank, title, views"
                            + " FROM top_pages ORDER BY 1, 2"));
            assertMentions(read(kafka, "clicks-dead"), "not json", "no time", "ahead");
            assertMentions(read(kafka, "clicks-late"), "\"late\"");
        }
    }

    @Test
    void theDemoShowsAMinutesTopPages() throws Exception {
        Prerequisites.require(LocalPostgres.isInstalled(), LocalPostgres.NOT_INSTALLED);
        try (JavaProcess demo = JavaProcess.start(folder, Demo.class)) {
            demo.prints("\\d\\d:\\d\\d  \\S+ \\d+, \\S+ \\d+, \\S+ \\d+\n");

            demo.terminate().exitsWith(143);
        }
    }

    private static String click(String id, String time, String path) {
        return "{\"id\": \"%s\", \"time\": \"2026-01-05T%sZ\", \"path\": \"%s\"}".formatted(id, time, path);
    }

    private static List<String> read(LocalKafka kafka, String topic) throws Exception {
        List<String> values = new ArrayList<>();
        kafka.readAll(topic, record -> values.add(record.value()));
        return values;
    }
}
