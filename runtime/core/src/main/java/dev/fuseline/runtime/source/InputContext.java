package dev.fuseline.runtime.source;

import dev.fuseline.io.Input;
import dev.fuseline.runtime.binding.RecordType;
import dev.fuseline.runtime.spi.TaskContext;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** The context of one subtask's readers, or of the launch. Any thread may use it. */
final class InputContext implements Input.Context<Object> {
    /** What all the contexts of a source have in common. */
    record Facts(
            String job,
            String operator,
            RecordType<Object> type,
            int parallelism,
            boolean ordered,
            boolean readsRejected,
            boolean checkpointing) {}

    private final Facts facts;
    private final @Nullable TaskContext task;
    private final int subtask;
    private final Map<Class<?>, AutoCloseable> shared = new LinkedHashMap<>(); // guarded by this

    // Set by any thread, cleared by the task's before it tries its waiting readers again.
    volatile boolean woken;

    InputContext(Facts facts, @Nullable TaskContext task) {
        this.facts = facts;
        this.task = task;
        this.subtask = task == null ? 0 : task.subtask().index();
    }

    @Override
    public String job() {
        return facts.job();
    }

    @Override
    public String operator() {
        return facts.operator();
    }

    @Override
    public RecordType<Object> type() {
        return facts.type();
    }

    @Override
    public int subtask() {
        return subtask;
    }

    @Override
    public int parallelism() {
        return facts.parallelism();
    }

    @Override
    public boolean ordered() {
        return facts.ordered();
    }

    @Override
    public boolean readsRejected() {
        return facts.readsRejected();
    }

    @Override
    public boolean checkpointing() {
        return facts.checkpointing();
    }

    @Override
    public void wake() {
        woken = true;
        if (task != null) {
            task.wakeUp();
        }
    }

    @Override
    public synchronized <R extends AutoCloseable> R shared(Class<R> kind, Callable<R> create) throws Exception {
        AutoCloseable resource = shared.get(kind);
        if (resource == null) {
            resource = create.call();
            shared.put(kind, resource);
        }
        return kind.cast(resource);
    }

    /** Closes every shared resource, and throws what the first to fail threw. */
    synchronized void close() throws Exception {
        Exception first = null;
        for (AutoCloseable resource : shared.values()) {
            try {
                resource.close();
            } catch (Exception e) {
                first = first == null ? e : first;
            }
        }
        shared.clear();
        if (first != null) {
            throw first;
        }
    }
}
