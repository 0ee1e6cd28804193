package dev.fuseline.kafka;

import dev.fuseline.io.ConnectorException;
import dev.fuseline.io.Output;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.sink.HeldRecords;
import dev.fuseline.runtime.sink.HeldRecords.Batch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jspecify.annotations.Nullable;

/**
 * Writes exactly once, by the protocol of {@link HeldRecords}. A batch is always committed under the transactional id
 * of the subtask that sealed it, so whoever inherits it fences every earlier attempt.
 */
final class TransactionalWriter<T> implements Output.Writer<T> {
    /** More than Kafka adds to a record sent alone, and to each header. */
    private static final int FRAMING_BYTES = 96;

    private static final int HEADER_FRAMING_BYTES = 8;
    private static final int LARGE_BATCH_BYTES = 1 << 20;

    private final KafkaOutput<T> output;
    private final RecordEncoder<T> encoder;
    private final Output.Context<T> context;
    private final HeldRecords held;
    private final long largestRecord;
    private final Map<Integer, Transactions> bySubtask = new HashMap<>();
    private final List<Batch> inherited = new ArrayList<>();
    private boolean started;
    private int uncommittedBatches;

    /** A large batch, to be sent while its checkpoint is being written. Others keep their transactions short. */
    private @Nullable Batch early;

    TransactionalWriter(KafkaOutput<T> output, RecordEncoder<T> encoder, Output.Context<T> context) {
        this.output = output;
        this.encoder = encoder;
        this.context = context;
        held = new HeldRecords(context);
        largestRecord = Long.parseLong(output.cluster.property("max.request.size", "1048576")) - FRAMING_BYTES;
    }

    @Override
    public void start() throws InterruptedException {
        // All are fenced first, because the transaction that one left open would hide the marks of the others.
        transactionsOf(context.subtask()).fence();
        for (Batch batch : inherited) {
            transactionsOf(batch.subtask()).fence();
        }
        for (Batch batch : inherited) {
            transactionsOf(batch.subtask()).commit(batch, true);
        }
        for (Batch batch : inherited) {
            if (batch.subtask() != context.subtask()) {
                transactionsOf(batch.subtask()).close();
            }
        }
        inherited.clear();
        started = true;
    }

    @Override
    public void write(T record) {
        flush();
        ProducerRecord<byte[], byte[]> encoded = encoder.encode(record);
        ByteWriter out = held.next();
        int before = out.size();
        StoredRecords.write(encoded, out);
        long size = out.size()
                - before
                + (long) HEADER_FRAMING_BYTES * encoded.headers().toArray().length;
        // Once in a checkpoint, a record that cannot be sent would stop every restart.
        if (size > largestRecord) {
            throw new ConnectorException("A record of " + size + " bytes is too large for topic " + output.topic
                    + ". Raise the client property max.request.size and the topic's max.message.bytes.");
        }
    }

    @Override
    public void flush() {
        Batch batch = early;
        if (batch != null) {
            early = null;
            transactionsOf(batch.subtask()).sendEarly(batch);
        }
    }

    @Override
    public byte @Nullable [] prepare(boolean last) {
        byte[] sealed = held.seal();
        if (sealed != null && uncommittedBatches++ == 0 && sealed.length > LARGE_BATCH_BYTES) {
            early = new Batch(sealed);
        }
        return sealed;
    }

    @Override
    public void commit(byte[] prepared) throws InterruptedException {
        Batch batch = new Batch(prepared);
        if (started) {
            early = null;
            uncommittedBatches--;
            transactionsOf(batch.subtask()).commit(batch, false);
        } else {
            inherited.add(batch);
        }
    }

    @Override
    public void close() {
        bySubtask.values().forEach(Transactions::close);
        encoder.close();
    }

    private Transactions transactionsOf(int subtask) {
        String prefix = output.cluster.property("transactional.id", "fuseline");
        String id = String.join(".", prefix, context.job(), context.jobId(), context.operator(), "" + subtask);
        return bySubtask.computeIfAbsent(subtask, index -> new Transactions(output, id));
    }
}
