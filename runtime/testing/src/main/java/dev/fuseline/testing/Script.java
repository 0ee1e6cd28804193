package dev.fuseline.testing;

import dev.fuseline.io.Chunk;
import dev.fuseline.io.Input;
import dev.fuseline.io.Rejected;
import dev.fuseline.io.Split;
import dev.fuseline.runtime.binding.RecordType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Stands in for a source or a side table: an input of the records that a test has sent. It outlives a crash. */
final class Script implements Input<Object> {
    private final String operator;
    private final List<String> names = new ArrayList<>();
    private final List<Sent> sequences = new ArrayList<>();
    private RecordType<?> type;

    private static final class Sent {
        final Queue<Object> unread = new ArrayDeque<>();
        boolean ended;
    }

    Script(String operator, RecordType<?> type, int sequenceCount) {
        this.operator = operator;
        this.type = type;
        for (int i = 0; i < sequenceCount; i++) {
            names.add(sequenceCount == 1 ? operator : operator + "[" + i + "]");
            sequences.add(new Sent());
        }
    }

    List<String> sequenceNames() {
        return names;
    }

    /** Follows an upgrade, after which the source may have another type. */
    void retype(RecordType<?> newType) {
        type = newType;
    }

    void add(int sequence, @Nullable Object record) {
        if (sequences.get(sequence).ended) {
            throw new IllegalStateException("\"" + names.get(sequence) + "\" has ended, and takes no more records.");
        }
        if (record instanceof Rejected) {
            sequences.get(sequence).unread.add(record);
        } else if (record != null && type.javaClass().isInstance(record)) {
            sequences.get(sequence).unread.add(copy(type, record));
        } else {
            throw new IllegalArgumentException("\"" + operator + "\" gives " + type.name() + ", but was sent "
                    + (record == null ? "null" : record + ", of " + record.getClass()) + "."
                    + (record instanceof Iterable<?> ? " To send its elements, call sendAll." : ""));
        }
    }

    void end(int sequence) {
        sequences.get(sequence).ended = true;
    }

    void endAll() {
        for (Sent sequence : sequences) {
            sequence.ended = true;
        }
    }

    boolean hasUnread() {
        for (Sent sequence : sequences) {
            if (!sequence.unread.isEmpty()) {
                return true;
            }
        }
        return false;
    }

    @Override
    public List<Split> splits(Context<Object> context) {
        List<Split> splits = new ArrayList<>();
        for (String name : names) {
            splits.add(Split.of(name));
        }
        return splits;
    }

    @Override
    public Reader<Object> open(Split split, Context<Object> context) {
        Sent sent = sequences.get(names.indexOf(split.sequence()));
        return new Reader<>() {
            @Override
            public Status read(Chunk<Object> out) {
                while (!out.isFull() && !sent.unread.isEmpty()) {
                    Object record = sent.unread.remove();
                    if (record instanceof Rejected row && type.javaClass() != Rejected.class) {
                        out.reject(row);
                    } else {
                        out.addNew(record);
                    }
                }
                return !sent.unread.isEmpty() ? Status.MORE : sent.ended ? Status.END : Status.CAUGHT_UP;
            }

            // A driver reads everything before it crashes, so the queue itself is the position.
            @Override
            public Split position() {
                return split;
            }
        };
    }

    @Override
    public boolean blocking() {
        return false;
    }

    @Override
    public String describe() {
        return "the records sent to " + operator;
    }

    @SuppressWarnings("unchecked") // The caller has checked the class.
    private static <T> Object copy(RecordType<T> type, Object record) {
        return type.canCopy() ? type.copy((T) record) : record;
    }
}
