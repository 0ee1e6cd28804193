package dev.fuseline.runtime.source;

import dev.fuseline.io.Chunk;
import dev.fuseline.io.Input;
import dev.fuseline.io.Split;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An open split, as the task's thread sees it. This one calls the reader directly. */
class Feed {
    /** What one read gave. */
    static final class Portion {
        final Chunk<Object> chunk;
        Input.Status status = Input.Status.MORE;

        @Nullable
        Split position;

        Portion(InputContext context) {
            chunk = new Chunk<>(1, context.type(), context.readsRejected());
        }

        void readFrom(Input.Reader<Object> reader, int maxRecords) throws Exception {
            chunk.clear(maxRecords);
            status = Objects.requireNonNull(reader.read(chunk), "a reader's status");
            position = Objects.requireNonNull(reader.position(), "a reader's position");
        }
    }

    final Input<Object> input;
    final Split start;
    final InputContext context;
    private Input.@Nullable Reader<Object> reader;

    Feed(Input<Object> input, Split start, InputContext context) {
        this.input = input;
        this.start = start;
        this.context = context;
    }

    /** The next portion, which may be {@code spare} and is valid until the next call; null if none is at hand. */
    @Nullable
    Portion next(Portion spare, int maxRecords) throws Exception {
        begin();
        spare.readFrom(Objects.requireNonNull(reader, "an input's reader"), maxRecords);
        return spare;
    }

    /** Opens the reader, unless that has been done. */
    void begin() throws Exception {
        if (reader == null) {
            reader = input.open(start, context);
        }
    }

    /** Stops reading, and gives what could not be read again. The last such portion has the status {@code END}. */
    @Nullable
    Portion leftover(Portion spare) throws Exception {
        spare.chunk.clear();
        spare.status = Input.Status.END;
        spare.position = null;
        if (reader != null) {
            reader.drain(spare.chunk);
            spare.position = reader.position();
        }
        return spare;
    }

    /** Starts to close, so that the threads of many feeds end side by side. */
    void abandon() {}

    void close() throws Exception {
        if (reader != null) {
            reader.close();
        }
    }
}
