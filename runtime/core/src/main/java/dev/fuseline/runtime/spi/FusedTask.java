package dev.fuseline.runtime.spi;

import dev.fuseline.io.Chunk;
import dev.fuseline.io.Rejected;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.BaseStream;
import org.jspecify.annotations.Nullable;

/**
 * One subtask of a fused chain. Generated subclasses own every per-record loop; an engine drives them in batches.
 *
 * <p>One thread makes all calls, in this order: the constructor; {@link StoredState#restoreEntry} on the {@link
 * #states}; {@link #open}; any mix of input, time and flushes; {@link #finish} if the input ends; always {@link
 * #close}. A checkpoint is {@link #prepareSnapshot}, then {@link StoredState#snapshot} on each state. What goes wrong
 * in an operator comes out as an {@link OperatorFailure}.
 */
public abstract class FusedTask {
    /** What {@link #advanceClock} returns when nothing waits for the clock. */
    public static final long NEVER = Long.MAX_VALUE;

    protected final TaskContext context;
    protected final boolean observed;
    protected long sourceRecords;
    protected long inputWatermark = Long.MIN_VALUE;
    protected boolean ended;

    private final List<Outbox> outboxes = new ArrayList<>();
    private final List<StoredState> states = new ArrayList<>();
    private final List<EventTimeGate> gates = new ArrayList<>();
    private final Lifecycle lifecycle = new Lifecycle();
    private @Nullable OperatorFailure failure;

    protected FusedTask(TaskContext context) {
        this.context = context;
        this.observed = context.isObserved();
    }

    public final List<StoredState> states() {
        return states;
    }

    /** The {@code @EventTime} operators of a source's chain. */
    public final List<EventTimeGate> gates() {
        return gates;
    }

    /** Runs the {@code @OnOpen} methods, takes writers and side tables, and repeats restored asynchronous calls. */
    public final void open() {
        connect();
        lifecycle.open();
        resume();
    }

    /** Reads a batch from an edge, by {@code StreamEdge.id()}. The batch's watermark is the engine's to merge. */
    public void process(int edge, Batch batch) {
        throw new IllegalStateException("a source's chain reads no edge");
    }

    /** Takes records as the output of the source, of whatever kind. The task may keep and hand on the records. */
    public void read(Chunk<?> chunk) {
        throw new IllegalStateException("this chain has no source");
    }

    /** Emits an unreadable row on the source's {@code rejected} output, which the pipeline must read. */
    public void reject(Rejected row) {
        throw new IllegalStateException("nothing reads this chain's rejected rows");
    }

    /**
     * Calls a polled source up to {@code maxCalls} times, and no more after a call that emits nothing. {@link
     * #sourceRecords} tells whether it was idle.
     *
     * @return false once the source has ended
     */
    public boolean poll(int maxCalls) {
        throw new IllegalStateException("this chain has no polled source");
    }

    /** Calls the method of an {@code Iterable} or {@code Stream} source. {@link #close} closes the stream. */
    public Iterator<?> iterate() {
        throw new IllegalStateException("this chain has no iterable source");
    }

    /** How many records the source has emitted in this attempt, late ones included. */
    public long sourceRecords() {
        return sourceRecords;
    }

    /**
     * Fires what is due in event time, and passes the watermark on. The time never goes back.
     *
     * @param watermark the least over the channels of timed edges; a source's chain takes its gates' instead
     */
    public void advanceWatermark(long watermark) {
        inputWatermark = watermark;
        advance();
        settleCounts();
    }

    /** Whether {@link #advanceClock} does anything. */
    public boolean usesClock() {
        return false;
    }

    /**
     * Fires what is due by {@link TaskContext#now} and emits finished asynchronous calls. Call it after open, after
     * each batch, chunk, poll or watermark, after {@link TaskContext#wakeUp}, and at the time it last returned.
     *
     * @return when to call it next, in epoch milliseconds, or {@link #NEVER}
     */
    public long advanceClock() {
        return NEVER;
    }

    /** Whether {@link #flush} would send anything. */
    public final boolean hasPendingOutput() {
        for (int i = 0; i < outboxes.size(); i++) {
            if (outboxes.get(i).hasPending()) {
                return true;
            }
        }
        return false;
    }

    /** Sends part-filled batches and watermarks. */
    public final void flush() {
        for (int i = 0; i < outboxes.size(); i++) {
            outboxes.get(i).flush();
        }
    }

    /** Sends everything that is not stored state, and runs the {@code @OnFlush} methods. */
    public final void prepareSnapshot() {
        emitPartials();
        lifecycle.flush();
        flush();
    }

    /** Ends the input: fires every window and event timer, waits for asynchronous calls, and flushes it all. */
    public final void finish() {
        ended = true;
        advanceWatermark(Long.MAX_VALUE);
        prepareSnapshot();
    }

    /** Runs the {@code @OnClose} method of every operator whose opening began, even if one of them fails. */
    public final void close() {
        lifecycle.close();
    }

    /** Reports every operator of the chain. Another thread may call this, and then sees slightly old counts. */
    public abstract void reportCounts(RecordCounts counts);

    protected void connect() {}

    protected void emitPartials() {}

    protected void resume() {}

    protected void settleCounts() {}

    /** Takes time through the chain, as far as the watermarks and the clock have come. */
    protected void advance() {}

    /** Without event time, nothing is known to be complete before the input ends. */
    protected final long untimedWatermark() {
        return ended ? Long.MAX_VALUE : Long.MIN_VALUE;
    }

    protected final long watermarkOf(EventTimeGate gate) {
        return ended ? Long.MAX_VALUE : gate.watermark();
    }

    /** A source's chunks hold what its method declares. */
    @SuppressWarnings("unchecked")
    protected static <T> Chunk<T> typed(Chunk<?> chunk) {
        return (Chunk<T>) chunk;
    }

    protected static <T> T nonNull(@Nullable T emitted) {
        if (emitted == null) {
            throw new NullPointerException("the method emitted null. To emit nothing from a map, return an Optional"
                    + " or mark the method @Nullable.");
        }
        return emitted;
    }

    protected final Iterator<?> iteratorOf(String source, @Nullable Iterable<?> records) {
        return Objects.requireNonNull(records, source + "() returned null").iterator();
    }

    protected final Iterator<?> iteratorOf(String source, @Nullable BaseStream<?, ?> records) {
        BaseStream<?, ?> stream = Objects.requireNonNull(records, source + "() returned null");
        hooks(source).onClose(stream::close);
        return stream.iterator();
    }

    protected final Outbox outbox(int edge) {
        Outbox outbox = new Outbox(context.route(edge), context.subtask().index());
        outboxes.add(outbox);
        return outbox;
    }

    protected final <S extends StoredState> S stored(S state) {
        states.add(state);
        return state;
    }

    protected final EventTimeGate gate(String operator, long maxDelay, long maxAhead, long idleAfter) {
        EventTimeGate gate = new EventTimeGate(operator, maxDelay, maxAhead, idleAfter, context);
        gates.add(gate);
        return gate;
    }

    /** Where an operator registers its lifecycle methods. Those of a replaced operator are ignored. */
    protected final Lifecycle.Hooks hooks(String operator) {
        return context.isReplaced(operator) ? new Lifecycle().of(operator) : lifecycle.of(operator);
    }

    /** Remembers the task's first failure and returns it, so that a method that catches it cannot hide it. */
    protected final OperatorFailure failed(String operator, Throwable cause) {
        if (failure == null) {
            failure = cause instanceof OperatorFailure downstream ? downstream : new OperatorFailure(operator, cause);
        }
        return failure;
    }

    /** Follows each call of a method that could have caught a failure around {@code out.accept}. */
    protected final void rethrowFailure() {
        if (failure != null) {
            throw failure;
        }
    }
}
