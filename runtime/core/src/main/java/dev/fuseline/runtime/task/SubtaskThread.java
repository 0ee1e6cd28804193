package dev.fuseline.runtime.task;

import dev.fuseline.plan.ExecutionState;
import dev.fuseline.plan.ExecutionVertex;
import dev.fuseline.runtime.checkpoint.Restore;
import dev.fuseline.runtime.checkpoint.StateCopy;
import dev.fuseline.runtime.exchange.Inbox;
import dev.fuseline.runtime.exchange.Signal;
import dev.fuseline.runtime.metrics.Metric;
import dev.fuseline.runtime.metrics.SubtaskStatus;
import dev.fuseline.runtime.sink.SinkDriver;
import dev.fuseline.runtime.slots.Slot;
import dev.fuseline.runtime.spi.OperatorFailure;
import dev.fuseline.runtime.spi.StoredState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The thread of one subtask, from building its tasks to closing them. Its public methods are for the job's thread. */
public final class SubtaskThread {
    /*
     * Everything of the pipeline's runs on this thread, constructors included, so its objects are allocated apart from
     * other subtasks' and need no lock. The thread sleeps on `input` when it has nothing to do and on `room` when a
     * channel is full; being two signals, they also tell idle time from backpressure.
     *
     * A cancellation interrupts the thread, to get it out of a method that blocks. The lock on `this` keeps that
     * interrupt away from the @OnClose methods.
     */

    final ExecutionVertex vertex;
    final Slot slot;
    final Orders orders;
    final Signal input;
    final Signal room;
    final Inbox inbox = new Inbox();
    final SubtaskContext context;
    private final Thread thread;

    // Written by this subtask's thread, and read by the job's or for a status.
    volatile @Nullable VertexTasks tasks;
    volatile long startedAt;
    volatile long checkpointBytes;
    private volatile List<StateCopy> copies = List.of();
    private volatile List<Metric> metricsAtBarrier = List.of();
    private volatile @Nullable Throwable failure;
    private volatile @Nullable SubtaskStatus lastStatus;
    // Filled before the thread ends, and read after it has.
    private final Map<String, byte[]> sinkStates = new HashMap<>();
    // Guarded by this.
    private boolean closing;

    public SubtaskThread(ExecutionVertex vertex, Slot slot, Orders orders) {
        this.vertex = vertex;
        this.slot = slot;
        this.orders = orders;
        this.thread = new Thread("fuseline-task " + vertex.name()) {
            @Override
            public void run() {
                live();
            }
        };
        // The job's thread keeps the JVM alive. This one must not, should a method refuse to return.
        thread.setDaemon(true);
        this.input = new Signal(thread);
        this.room = new Signal(thread);
        this.context = new SubtaskContext(vertex, slot, orders, input);
    }

    public ExecutionVertex vertex() {
        return vertex;
    }

    public Thread thread() {
        return thread;
    }

    /** Makes the subtask read its orders. */
    public void wake() {
        input.raise();
    }

    /** Gets the subtask out of any wait, once {@link Orders#cancel} is set. May be repeated. */
    public synchronized void interrupt() {
        input.cancel();
        room.cancel();
        if (!closing) {
            thread.interrupt();
        }
    }

    /** The states that its operators have, once it is built. */
    public List<Restore.Claim> claims() {
        List<Restore.Claim> claims = new ArrayList<>();
        VertexTasks built = tasks;
        for (StoredState state : built == null ? List.<StoredState>of() : built.states()) {
            claims.add(new Restore.Claim(state, context.parallelism()));
        }
        return claims;
    }

    /** Takes over its answer to the last barrier. */
    public List<StateCopy> takeCopies() {
        List<StateCopy> taken = copies;
        copies = List.of();
        return taken;
    }

    /** Its figures as they stood at the last barrier. */
    public List<Metric> metricsAtBarrier() {
        return metricsAtBarrier;
    }

    /** What the writer of a sink last had to say, once the thread has ended; null if nothing, or it is not here. */
    public byte @Nullable [] sinkState(String operator) {
        return sinkStates.get(operator);
    }

    /** What it threw, apart from what a cancellation made it throw. */
    public @Nullable Throwable failure() {
        return failure;
    }

    /** Any thread may call this. */
    public SubtaskStatus status() {
        VertexTasks current = tasks;
        SubtaskStatus last = lastStatus;
        return last != null ? last : SubtaskReport.of(this, current);
    }

    void acknowledge(List<StateCopy> taken) {
        long bytes = 0;
        for (StateCopy copy : taken) {
            bytes += copy.bytes();
        }
        checkpointBytes = bytes;
        copies = taken;
        if (orders.storesCheckpoints) {
            metricsAtBarrier = status().metrics();
        }
        orders.answer();
    }

    private void live() {
        startedAt = System.nanoTime();
        vertex.transitionTo(ExecutionState.INITIALIZING);
        ExecutionState end = ExecutionState.FINISHED;
        try {
            work();
        } catch (Throwable e) {
            end = ExecutionState.CANCELED;
            if (!orders.cancel) {
                fail(e);
            }
        }
        try {
            close();
        } catch (Throwable e) {
            fail(e);
        }
        try {
            vertex.transitionTo(failure == null ? end : ExecutionState.FAILED);
            lastStatus = SubtaskReport.of(this, tasks);
        } catch (OutOfMemoryError e) {
            fail(e);
        } finally {
            tasks = null;
            context.releaseMemory();
        }
    }

    private void work() throws Exception {
        VertexTasks built =
                new VertexTasks(orders.definition, vertex.jobVertex().chains(), context);
        tasks = built;
        answerAndAwait(Orders.Phase.OPEN);
        restore(built);
        Connectors connectors = Objects.requireNonNull(orders.connectors);
        built.open(connectors.source(vertex.jobVertex().head().name()), connectors.sinks(), new Runnable() {
            @Override
            public void run() {
                orders.requestCheckpoint();
            }
        });
        answerAndAwait(Orders.Phase.RUN);
        vertex.transitionTo(ExecutionState.RUNNING);
        new SubtaskLoop(this, built).run();
        for (String operator : connectors.sinks().keySet()) {
            SinkDriver sink = built.sink(operator);
            byte[] state = sink == null ? null : sink.lastState();
            if (state != null) {
                sinkStates.put(operator, state);
            }
        }
    }

    private void restore(VertexTasks built) {
        Restore restore = orders.restore;
        if (restore == null) {
            return;
        }
        for (StoredState state : built.states()) {
            try {
                restore.into(state, context.index(), context.parallelism());
            } catch (RuntimeException e) {
                throw new OperatorFailure(state.operator(), e);
            }
        }
    }

    private void answerAndAwait(Orders.Phase phase) {
        orders.answer();
        input.clear();
        while (orders.phase.compareTo(phase) < 0) {
            input.await(Signal.FOREVER);
            input.clear();
        }
    }

    private void close() {
        synchronized (this) {
            closing = true;
        }
        Thread.interrupted();
        VertexTasks built = tasks;
        if (built != null) {
            built.close();
        }
    }

    private void fail(Throwable e) {
        Throwable first = failure;
        if (first == null) {
            failure = e;
        } else if (first != e) {
            first.addSuppressed(e);
        }
        orders.failed(this);
    }
}
