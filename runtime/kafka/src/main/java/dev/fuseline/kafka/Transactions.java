package dev.fuseline.kafka;

import dev.fuseline.io.Outage;
import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.sink.HeldRecords.Batch;
import java.util.Map;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.InterruptException;
import org.jspecify.annotations.Nullable;

/** Commits batches under one transactional id, through outages. One thread owns an instance. */
@SuppressWarnings("FutureReturnValueIgnored") // A commit fails if any of its records has.
final class Transactions {
    /** A transaction that timed out in an outage fails like one that is forbidden, but only once. */
    private static final int ATTEMPTS_AT_OTHER_FAILURES = 3;

    private interface Work {
        void run(KafkaProducer<byte[], byte[]> producer, boolean again) throws InterruptedException;
    }

    private final KafkaOutput<?> output;
    private final String id;
    private final CommitTopic marks;
    private final Outage outage;
    private @Nullable KafkaProducer<byte[], byte[]> producer;
    private boolean sentEarly;

    Transactions(KafkaOutput<?> output, String id) {
        this.output = output;
        this.id = id;
        marks = new CommitTopic(output.cluster, output.commitTopic);
        outage = new Outage(output.cluster.toString());
    }

    /** Ends whatever transaction an earlier producer with this id left open, and bars that producer. */
    void fence() throws InterruptedException {
        persevere((fenced, again) -> {});
    }

    /** Makes one attempt to send the batch that is committed next, and leaves its transaction open. */
    void sendEarly(Batch batch) {
        try {
            if (producer != null) {
                send(batch, producer);
                sentEarly = true;
            }
        } catch (InterruptException e) {
            throw e;
        } catch (KafkaException | IllegalStateException e) {
            // The commit starts again, and reports the failure if it lasts.
            close();
        }
    }

    /** Commits a batch; one that is {@code inherited} only if it has not been committed before. */
    void commit(Batch batch, boolean inherited) throws InterruptedException {
        persevere((fenced, again) -> {
            if ((inherited || again) && marks.has(batch)) {
                return;
            }
            if (!sentEarly) {
                send(batch, fenced);
            }
            sentEarly = false;
            fenced.send(marks.markOf(batch));
            fenced.commitTransaction();
        });
    }

    void close() {
        sentEarly = false;
        if (producer != null) {
            Cluster.abandon(producer);
            producer = null;
        }
    }

    private void send(Batch batch, KafkaProducer<byte[], byte[]> fenced) {
        fenced.beginTransaction();
        for (ByteReader in = batch.records(); in.hasMore(); ) {
            fenced.send(StoredRecords.read(output.topic, in));
        }
    }

    private void persevere(Work work) throws InterruptedException {
        int otherFailures = 0;
        for (boolean again = false; ; again = true) {
            try {
                if (producer == null) {
                    producer = output.cluster.producer(id, Map.of());
                    producer.initTransactions();
                }
                work.run(producer, again);
                outage.end();
                return;
            } catch (InterruptException e) {
                throw e;
            } catch (KafkaException | IllegalStateException e) {
                close();
                if (!Cluster.isPassing(e) && ++otherFailures == ATTEMPTS_AT_OTHER_FAILURES) {
                    throw output.failure(e);
                }
                outage.pause(Cluster.reason(e));
            }
        }
    }
}
