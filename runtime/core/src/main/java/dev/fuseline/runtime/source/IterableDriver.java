package dev.fuseline.runtime.source;

import dev.fuseline.io.Chunk;
import dev.fuseline.io.ConnectorException;
import dev.fuseline.runtime.binding.RecordType;
import dev.fuseline.runtime.spi.FusedTask;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** Drives a source method that returns an {@code Iterable} or a {@code Stream}. It resumes by skipping. */
final class IterableDriver extends SourceDriver {
    private static final long STEP_NANOS = 1_000_000;

    private final Sequence sequence;
    private final Chunk<Object> chunk;
    private @Nullable Iterator<?> records;
    private long skipped;
    private final long toSkip;

    IterableDriver(String operator, FusedTask task, Share share, SourceTime time, RecordType<Object> type) {
        super(operator, task, share, time);
        sequence = share.sequences.get(0);
        chunk = new Chunk<>(1, type, false);
        toSkip = sequence.position.offset();
    }

    @Override
    Step read(int maxRecords) {
        if (records == null) {
            records = task.iterate();
        }
        if (skipped < toSkip) {
            skip(records, maxRecords);
            return Step.BUSY;
        }
        boolean more = fill(records, maxRecords);
        time.enter(sequence);
        task.read(chunk);
        time.leave(sequence);
        sequence.position = sequence.position.at(sequence.position.offset() + chunk.size());
        if (!more) {
            sequence.ended = true;
            return Step.ENDED;
        }
        time.publish(share.sequences);
        return Step.BUSY;
    }

    private boolean fill(Iterator<?> from, int maxRecords) {
        chunk.clear(maxRecords);
        long start = System.nanoTime();
        for (int taken = 1; taken <= maxRecords; taken++) {
            if (!from.hasNext()) {
                return false;
            }
            chunk.add(from.next());
            // The records of a slow iterator must not wait for a whole chunk.
            if ((taken & (taken - 1)) == 0 && System.nanoTime() - start > STEP_NANOS) {
                break;
            }
        }
        return true;
    }

    private void skip(Iterator<?> from, int maxRecords) {
        for (long until = Math.min(toSkip, skipped + maxRecords); skipped < until; skipped++) {
            if (!from.hasNext()) {
                throw new ConnectorException("The checkpoint has read " + toSkip + " records of " + operator
                        + "(), which now gives only " + skipped + ". To resume, it must give the same records again.");
            }
            from.next();
        }
    }
}
