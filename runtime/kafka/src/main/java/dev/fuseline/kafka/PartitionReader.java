package dev.fuseline.kafka;

import dev.fuseline.io.Chunk;
import dev.fuseline.io.Input;
import dev.fuseline.io.Split;
import java.nio.ByteBuffer;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;

/** Decodes, on the task's thread, what the subtask's {@link Fetcher} has for one partition. It never waits. */
final class PartitionReader<T> implements Input.Reader<T> {
    private final Split split;
    private final Fetcher fetcher;
    private final RecordDecoder decoder;
    private final Fetcher.Lane lane;
    private Fetcher.@Nullable Fetched current;
    private int index;
    private long next;

    PartitionReader(Split split, Fetcher fetcher, RecordDecoder decoder) {
        this.split = split;
        this.fetcher = fetcher;
        this.decoder = decoder;
        next = split.offset();
        lane = new Fetcher.Lane(Partitions.of(split), next);
        if (next < split.end()) {
            fetcher.open(lane);
        }
    }

    @Override
    public Input.Status read(Chunk<T> out) {
        if (next >= split.end()) {
            return Input.Status.END;
        }
        Fetcher.Fetched fetched = current != null ? current : fetcher.take(lane);
        if (fetched == null) {
            return fetcher.isCaughtUp(lane) ? Input.Status.CAUGHT_UP : Input.Status.FETCHING;
        }
        List<ConsumerRecord<ByteBuffer, ByteBuffer>> records = fetched.records();
        long end = split.end();
        int stop = Math.min(records.size(), index + out.room());
        int at = index;
        while (at < stop && records.get(at).offset() < end) {
            decoder.decode(records.get(at++), out);
        }
        boolean usedUp = at == records.size();
        // Offsets have gaps where there are transaction markers, aborted records or compacted ones.
        next = Math.min(end, usedUp ? fetched.nextOffset() : records.get(at).offset());
        current = usedUp ? null : fetched;
        index = usedUp ? 0 : at;
        return next == end ? Input.Status.END : Input.Status.MORE;
    }

    @Override
    public Split position() {
        return split.at(next);
    }

    @Override
    public void close() {
        fetcher.close(lane);
    }
}
