package dev.fuseline.kafka;

import dev.fuseline.io.Output;
import java.util.Map;
import org.apache.kafka.clients.producer.Callback;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.jspecify.annotations.Nullable;

/** Sends records as they come. The producer is idempotent and never gives up, so an outage repeats and loses none. */
final class DirectWriter<T> implements Output.Writer<T>, Callback {
    private static final String FOR_EVER = String.valueOf(Integer.MAX_VALUE);

    private final KafkaOutput<T> output;
    private final RecordEncoder<T> encoder;
    private final KafkaProducer<byte[], byte[]> producer;

    // Set by the producer's thread, thrown by the task's.
    private volatile @Nullable Exception failure;

    DirectWriter(KafkaOutput<T> output, RecordEncoder<T> encoder) {
        this.output = output;
        this.encoder = encoder;
        producer = output.cluster.producer(null, Map.of("delivery.timeout.ms", FOR_EVER, "max.block.ms", FOR_EVER));
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // The callback takes the outcome.
    public void write(T record) {
        producer.send(encoder.encode(record), this);
        flush();
    }

    @Override
    public void onCompletion(RecordMetadata sent, @Nullable Exception exception) {
        if (exception != null && failure == null) {
            failure = exception;
        }
    }

    /** Only reports a failure: the producer sends what it has within {@code linger.ms}. */
    @Override
    public void flush() {
        Exception thrown = failure;
        if (thrown != null) {
            throw output.failure(thrown);
        }
    }

    @Override
    public byte @Nullable [] prepare(boolean last) {
        producer.flush();
        flush();
        return null;
    }

    @Override
    public void close() {
        Cluster.abandon(producer);
        encoder.close();
    }
}
