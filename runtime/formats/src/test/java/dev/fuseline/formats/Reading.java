package dev.fuseline.formats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.io.Chunk;
import dev.fuseline.io.Input;
import dev.fuseline.io.Rejected;
import dev.fuseline.io.Split;
import dev.fuseline.runtime.binding.RecordType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;

/** Drives an input as an engine would, on the test's thread, and keeps what it gives. */
final class Reading<T> implements Input.Context<T> {
    final List<T> records = new ArrayList<>();
    final List<Rejected> rejected = new ArrayList<>();

    private final Input<T> input;
    private final RecordType<T> type;
    private final int parallelism;
    private final Map<Class<?>, Object> shared = new HashMap<>();

    Reading(Input<T> input, RecordType<T> type, int parallelism) {
        this.input = input;
        this.type = type;
        this.parallelism = parallelism;
    }

    static <T> Reading<T> of(Input<T> input, RecordType<T> type) throws Exception {
        return new Reading<>(input, type, 1).all();
    }

    List<Split> splits() throws Exception {
        return input.splits(this);
    }

    Reading<T> all() throws Exception {
        for (Split split : splits()) {
            Input.Reader<T> reader = input.open(split, this);
            Input.Status status;
            do {
                status = step(reader, 1000);
            } while (status != Input.Status.END);
            reader.close();
        }
        return this;
    }

    /** Reads everything, and after each few reads starts again from the position, as after a crash. */
    Reading<T> allWithRestarts(Random random) throws Exception {
        for (Split split : splits()) {
            Split position = split;
            Input.Status status = Input.Status.MORE;
            while (status != Input.Status.END) {
                input.checkResume(position, this);
                Input.Reader<T> reader = input.open(position, this);
                for (int reads = 1 + random.nextInt(3); reads > 0 && status != Input.Status.END; reads--) {
                    status = step(reader, 1 + random.nextInt(400));
                }
                position = reader.position();
                reader.close();
            }
        }
        return this;
    }

    Input.Status step(Input.Reader<T> reader, int capacity) throws Exception {
        Chunk<T> chunk = new Chunk<>(capacity, type, true);
        Input.Status status = reader.read(chunk);
        assertTrue(chunk.size() + chunk.rejected().size() <= capacity);
        for (int i = 0; i < chunk.size(); i++) {
            records.add(chunk.get(i));
        }
        rejected.addAll(chunk.rejected());
        return status;
    }

    /** The records, of which none may have been rejected. */
    List<T> clean() {
        assertEquals(List.of(), rejected);
        return records;
    }

    /** Each rejection as its line and its reason. */
    List<String> reasons() {
        return rejected.stream().map(row -> row.line() + ": " + row.reason()).toList();
    }

    @Override
    public String job() {
        return "Test";
    }

    @Override
    public String operator() {
        return "rows";
    }

    @Override
    public RecordType<T> type() {
        return type;
    }

    @Override
    public int subtask() {
        return 0;
    }

    @Override
    public int parallelism() {
        return parallelism;
    }

    @Override
    public boolean ordered() {
        return false;
    }

    @Override
    public boolean readsRejected() {
        return true;
    }

    @Override
    public boolean checkpointing() {
        return true;
    }

    @Override
    public void wake() {}

    @Override
    public <R extends AutoCloseable> R shared(Class<R> kind, Callable<R> create) throws Exception {
        if (!shared.containsKey(kind)) {
            shared.put(kind, create.call());
        }
        return kind.cast(shared.get(kind));
    }
}
