package dev.fuseline.runtime.sink;

import dev.fuseline.io.Output;
import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Exactly once for a target that has transactions, but cannot keep one open through a crash. A writer holds its encoded
 * records here and seals them into a checkpoint as a numbered batch. It commits a batch in one transaction that also
 * stores the batch's number under the writer's name, and skips a batch whose number is stored already.
 *
 * <p>Every writer has a new name, so its numbers need not survive a restart or a change of parallelism.
 */
public final class HeldRecords {
    private static final int BYTES_BEFORE_CHECKPOINT = 16 << 20;

    /** What was sealed together. */
    public static final class Batch {
        private final byte[] bytes;
        private final String writer;
        private final int subtask;
        private final long number;
        private final int start;

        /** Reads what {@link HeldRecords#seal} gave. */
        public Batch(byte[] sealed) {
            ByteReader in = new ByteReader(sealed);
            bytes = sealed;
            writer = in.readString();
            subtask = in.readVarInt();
            number = in.readLong();
            start = in.position();
        }

        /** The name of the writer that sealed it. */
        public String writer() {
            return writer;
        }

        public int subtask() {
            return subtask;
        }

        /** Counts that writer's batches, from 1. */
        public long number() {
            return number;
        }

        /** A new reader of the records. */
        public ByteReader records() {
            return new ByteReader(bytes, start, bytes.length - start);
        }
    }

    private final Output.Context<?> context;
    private final String writer;
    private final ByteWriter out = new ByteWriter();
    private long number;
    private int count;
    private boolean requested;

    public HeldRecords(Output.Context<?> context) {
        this.context = context;
        writer = context.job() + "." + context.operator() + "." + context.subtask() + "." + UUID.randomUUID();
    }

    /** The name that this writer's batches carry. */
    public String writer() {
        return writer;
    }

    /** Where to write one more record. */
    public ByteWriter next() {
        if (count++ == 0) {
            out.writeString(writer);
            out.writeVarInt(context.subtask());
            out.writeLong(++number);
            requested = false;
        } else if (out.size() > BYTES_BEFORE_CHECKPOINT && !requested) {
            requested = true;
            context.requestCheckpoint();
        }
        return out;
    }

    /** The number of records held. */
    public int count() {
        return count;
    }

    /** The bytes held. */
    public int size() {
        return out.size();
    }

    /** Gives up the records held, as a batch; null if there are none. */
    public byte @Nullable [] seal() {
        byte[] sealed = count == 0 ? null : out.toByteArray();
        out.reset();
        count = 0;
        return sealed;
    }
}
