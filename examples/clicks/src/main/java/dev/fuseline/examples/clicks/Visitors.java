package dev.fuseline.examples.clicks;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;

/** Sends ten clicks for every second, starting some minutes ago. A few are sent twice, and a few are broken. */
final class Visitors {
    private static final List<String> PATHS = List.of("/", "/pricing", "/docs", "/blog", "/jobs");

    private final Random random = new Random();
    private final KafkaProducer<String, String> producer;
    private Instant time = Instant.now().minus(Duration.ofMinutes(4));

    Visitors(KafkaProducer<String, String> producer) {
        this.producer = producer;
    }

    /** Sends the clicks that are due. */
    void catchUp() throws ExecutionException, InterruptedException {
        List<Future<?>> sent = new ArrayList<>();
        for (; time.isBefore(Instant.now()); time = time.plusMillis(100)) {
            String id = UUID.randomUUID().toString();
            String when = random.nextInt(100) == 0
                    ? "yesterday"
                    : time.minusMillis(random.nextInt(3000)).toString();
            String path = PATHS.get(Math.min(random.nextInt(PATHS.size()), random.nextInt(2 * PATHS.size())));
            String json = "{\"id\": \"%s\", \"time\": \"%s\", \"path\": \"%s\"}".formatted(id, when, path);
            for (int copies = random.nextInt(10) == 0 ? 2 : 1; copies > 0; copies--) {
                sent.add(producer.send(new ProducerRecord<>("clicks", id, json)));
            }
        }
        for (Future<?> outcome : sent) {
            outcome.get();
        }
    }
}
