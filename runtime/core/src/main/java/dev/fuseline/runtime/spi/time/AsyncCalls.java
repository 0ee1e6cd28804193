package dev.fuseline.runtime.spi.time;

import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.codec.Schema;
import dev.fuseline.runtime.codec.TypeCodec;
import dev.fuseline.runtime.spi.FusedTask;
import dev.fuseline.runtime.spi.StoredState;
import dev.fuseline.runtime.spi.TaskContext;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The calls of an asynchronous map whose results have not been emitted. A checkpoint stores their inputs, and a
 * restored task makes those calls again.
 *
 * @param <T> the type of the inputs
 * @param <R> what a call's stage completes with
 */
public final class AsyncCalls<T, R> implements StoredState {
    // The task's thread owns all of this, but for a call's outcome. The completing thread writes that, then the
    // volatile `done`, and then reads `waiter`; the task writes `waiter` and then reads `done`, so one of the two
    // always sees the other. Pending calls form a ring through `ring`, oldest first.

    /** The timeout of calls that have none. */
    public static final long NO_TIMEOUT = -1;

    private static final int TURNS_BEFORE_PARKING = 16;

    private final String operator;
    private final int max;
    private final long timeout;
    private final boolean ordered;
    private final TypeCodec<T> codec;
    private final TaskContext context;
    private final Call ring = new Call(null, 0, 0);
    private final Queue<Call> completed = new ConcurrentLinkedQueue<>();
    private final Queue<Call> restored = new ArrayDeque<>();
    private volatile @Nullable Thread waiter;
    private @Nullable Thread owner;
    private Call current = ring;
    private int pending;

    private final class Call implements BiConsumer<@Nullable R, @Nullable Throwable> {
        final @Nullable T input;
        final long time;
        final long deadline;
        Call older = this;
        Call newer = this;

        @Nullable
        R result;

        @Nullable
        Throwable error;

        volatile boolean done;

        Call(@Nullable T input, long time, long deadline) {
            this.input = input;
            this.time = time;
            this.deadline = deadline;
        }

        @Override
        public void accept(@Nullable R value, @Nullable Throwable failure) {
            result = value;
            error = failure;
            done = true;
            if (!ordered) {
                completed.add(this);
            }
            Thread waiting = waiter;
            if (waiting != null) {
                LockSupport.unpark(waiting);
            } else if (Thread.currentThread() != owner) {
                context.wakeUp();
            }
        }
    }

    public AsyncCalls(
            String operator, int max, long timeout, boolean ordered, TypeCodec<T> codec, TaskContext context) {
        this.operator = operator;
        this.max = max;
        this.timeout = timeout;
        this.ordered = ordered;
        this.codec = codec;
        this.context = context;
    }

    public boolean isFull() {
        return pending >= max;
    }

    public boolean isEmpty() {
        return pending == 0;
    }

    /** Tracks a call. Nothing else changes the input. */
    public void start(T input, long time, @Nullable CompletionStage<? extends R> stage) {
        if (stage == null) {
            throw new NullPointerException("the method returned null instead of a CompletionStage");
        }
        if (owner == null) {
            owner = Thread.currentThread();
        }
        Call call = new Call(input, time, timeout == NO_TIMEOUT ? FusedTask.NEVER : context.now() + timeout);
        call.older = ring.older;
        call.newer = ring;
        ring.older.newer = call;
        ring.older = call;
        pending++;
        stage.whenComplete(call);
    }

    /** Moves to the next result that may leave, if there is one. Throws what a call failed with. */
    public boolean nextResult() throws Throwable {
        Call call = ordered ? (ring.newer.done ? ring.newer : null) : completed.poll();
        if (call == null) {
            return false;
        }
        call.older.newer = call.newer;
        call.newer.older = call.older;
        pending--;
        current = call;
        Throwable error = call.error;
        if (error != null) {
            throw error instanceof CompletionException && error.getCause() != null ? error.getCause() : error;
        }
        return true;
    }

    /** Moves to the next restored input, if there is one. */
    public boolean nextRestored() {
        Call call = restored.poll();
        if (call != null) {
            current = call;
        }
        return call != null;
    }

    public @Nullable R result() {
        return current.result;
    }

    public @Nullable T input() {
        return current.input;
    }

    /** The event time of the current result or restored input. */
    public long time() {
        return current.time;
    }

    /** Waits until {@link #nextResult} has one. */
    @SuppressWarnings("ThreadPriorityCheck")
    public void await() throws InterruptedException, TimeoutException {
        // A thread that is woken for every result takes the core from the one that makes them. After giving way, it
        // often finds many.
        for (int turn = 0; turn < TURNS_BEFORE_PARKING && !hasResult(); turn++) {
            Thread.yield();
        }
        long deadline = ring.newer.deadline;
        long patience =
                deadline == FusedTask.NEVER ? Long.MAX_VALUE : TimeUnit.MILLISECONDS.toNanos(deadline - context.now());
        long start = System.nanoTime();
        waiter = Thread.currentThread();
        try {
            while (!hasResult()) {
                long left = patience - (System.nanoTime() - start);
                if (Thread.interrupted()) {
                    throw new InterruptedException();
                }
                if (left <= 0) {
                    throw timedOut();
                }
                LockSupport.parkNanos(this, left);
            }
        } finally {
            waiter = null;
        }
    }

    /** Fails if the oldest call has taken too long. */
    public void checkTimeout() throws TimeoutException {
        if (timeout != NO_TIMEOUT && pending > 0 && !ring.newer.done && context.now() >= ring.newer.deadline) {
            throw timedOut();
        }
    }

    /** When to check for a timeout next. */
    public long clockDeadline() {
        return pending == 0 ? FusedTask.NEVER : ring.newer.deadline;
    }

    /** The watermark to pass on: behind every result that is still to come. */
    public long hold(long watermark) {
        long held = watermark;
        for (Call call = ring.newer; call != ring; call = call.newer) {
            held = Math.min(held, call.time - 1);
        }
        return restored.isEmpty() ? held : Long.MIN_VALUE;
    }

    @Override
    public String operator() {
        return operator;
    }

    @Override
    public String name() {
        return "calls in flight";
    }

    @Override
    public Scope scope() {
        return Scope.MOVABLE;
    }

    @Override
    public Schema schema() {
        return Schema.strictRecord(
                "Call", Schema.field("input", codec.schema()), Schema.field("time", Schema.VAR_LONG));
    }

    @Override
    public void snapshot(Entries entries) {
        for (Call call = ring.newer; call != ring; call = call.newer) {
            write(call, entries.next(0));
        }
        for (Call call : restored) {
            write(call, entries.next(0));
        }
    }

    @Override
    public void restoreEntry(ByteReader in) {
        restored.add(new Call(codec.read(in), in.readVarLong(), 0));
    }

    @SuppressWarnings("NullAway") // Only the ring's own link has no input.
    private void write(Call call, ByteWriter out) {
        codec.write(call.input, out);
        out.writeVarLong(call.time);
    }

    private boolean hasResult() {
        return ordered ? ring.newer.done : !completed.isEmpty();
    }

    private TimeoutException timedOut() {
        return new TimeoutException("an asynchronous call did not complete within its timeout of " + timeout + " ms");
    }
}
