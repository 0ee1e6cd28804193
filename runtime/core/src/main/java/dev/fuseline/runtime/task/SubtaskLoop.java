package dev.fuseline.runtime.task;

import dev.fuseline.plan.ExecutionState;
import dev.fuseline.plan.ExecutionVertex;
import dev.fuseline.runtime.checkpoint.ProtocolProbe.Step;
import dev.fuseline.runtime.checkpoint.StateCopy;
import dev.fuseline.runtime.exchange.Barrier;
import dev.fuseline.runtime.exchange.Cancelled;
import dev.fuseline.runtime.exchange.ChannelRoute;
import dev.fuseline.runtime.exchange.Inbox;
import dev.fuseline.runtime.exchange.Pace;
import dev.fuseline.runtime.exchange.Signal;
import dev.fuseline.runtime.source.SourceDriver;
import dev.fuseline.runtime.spi.Batch;
import dev.fuseline.runtime.spi.FusedTask;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the thread of an open subtask does: take input, keep time, flush, and carry out its orders. A subtask whose input
 * has ended stays in the loop, asleep between barriers, so checkpoints need no special case for it. The loop ends with
 * the commit of the last checkpoint, which a job without a checkpoint directory takes too, but does not store.
 */
final class SubtaskLoop implements Inbox.Receiver {
    private static final int MAX_CHUNK = 4096;
    private static final long FLUSH_NANOS = 1_000_000;
    // A flush to many sleeping subtasks is dear, so a busy subtask spends only a small part of its time on flushes.
    private static final long WORK_PER_FLUSH = 16;
    private static final long LONGEST_FLUSH_NANOS = 50_000_000;
    private static final long SINK_FLUSH_NANOS = 100_000_000;
    // A wait is measured on the monotonic clock, and the wall clock may jump meanwhile.
    private static final long LONGEST_CLOCK_WAIT_MILLIS = 1000;

    private final SubtaskThread subtask;
    private final ExecutionVertex vertex;
    private final Orders orders;
    private final VertexTasks tasks;
    private final FusedTask head;
    private final @Nullable SourceDriver source;
    private final Inbox inbox;
    private final Signal input;
    private final Pace pace = new Pace(MAX_CHUNK);

    private long lastBarrier;
    private long committed;
    private boolean sawLastBarrier;
    private boolean draining;
    private long flushAfter = FLUSH_NANOS;
    private long flushedAt = System.nanoTime();
    private long sinksFlushedAt = flushedAt;

    SubtaskLoop(SubtaskThread subtask, VertexTasks tasks) {
        this.subtask = subtask;
        this.vertex = subtask.vertex;
        this.orders = subtask.orders;
        this.inbox = subtask.inbox;
        this.input = subtask.input;
        this.tasks = tasks;
        this.head = tasks.tasks().get(0);
        this.source = tasks.source();
    }

    void run() throws Exception {
        while (!sawLastBarrier) {
            turn();
        }
        while (committed < lastBarrier) {
            input.clear();
            if (!commitIfComplete()) {
                input.await(Signal.FOREVER);
            }
        }
    }

    private void turn() throws Exception {
        input.clear();
        if (orders.cancel) {
            throw new Cancelled();
        }
        commitIfComplete();
        // Waiting is safe: this subtask has passed the barrier, so the checkpoint needs nothing more from it.
        boolean worked = !tasks.awaitsCommit() && (source == null ? inbox.deliverNext(this) : driveSource(source));
        if (sawLastBarrier) {
            return;
        }
        long nextClock = tasks.advanceClock();
        if (worked) {
            flushIfDue();
        } else if (!tasks.flush()) {
            tasks.flushSinks();
            input.await(idleNanos(nextClock));
            flushedAt = System.nanoTime();
            sinksFlushedAt = flushedAt;
        }
    }

    private boolean driveSource(SourceDriver driver) throws IOException {
        Barrier barrier = orders.barrier;
        if (barrier != null && barrier.checkpoint() > lastBarrier) {
            if (barrier.isLast() && !tasks.isFinished()) {
                readWhatIsFetched(driver);
            }
            onBarrier(barrier);
            return true;
        }
        if (tasks.isFinished()) {
            return false;
        }
        if (!draining && orders.drain) {
            draining = true;
            driver.stopReading(true);
        }
        SourceDriver.Step step = step(driver);
        if (step == SourceDriver.Step.ENDED) {
            onEnd();
        }
        return step != SourceDriver.Step.IDLE;
    }

    private SourceDriver.Step step(SourceDriver driver) {
        long before = head.sourceRecords();
        long start = System.nanoTime();
        SourceDriver.Step step = driver.step(pace.size());
        pace.adjust((int) Math.min(MAX_CHUNK, head.sourceRecords() - before), System.nanoTime() - start);
        return step;
    }

    // Records that were taken from a socket or a queue cannot be read again, so a stop must not leave them behind.
    private void readWhatIsFetched(SourceDriver driver) {
        driver.stopReading(false);
        while (!orders.cancel) {
            input.clear();
            SourceDriver.Step step = step(driver);
            if (step == SourceDriver.Step.ENDED) {
                return;
            } else if (step == SourceDriver.Step.IDLE) {
                input.await(driver.pauseNanos());
            }
        }
        throw new Cancelled();
    }

    private void flushIfDue() {
        long now = System.nanoTime();
        if (now - flushedAt >= flushAfter) {
            tasks.flush();
            long took = System.nanoTime() - now;
            flushAfter = Math.max(FLUSH_NANOS, Math.min(LONGEST_FLUSH_NANOS, took * WORK_PER_FLUSH));
            if (now - sinksFlushedAt >= SINK_FLUSH_NANOS) {
                tasks.flushSinks();
                sinksFlushedAt = now;
            }
            flushedAt = System.nanoTime();
        }
    }

    private long idleNanos(long nextClock) {
        long nanos = source == null || tasks.isFinished() ? Signal.FOREVER : source.pauseNanos();
        if (nextClock == FusedTask.NEVER) {
            return nanos;
        }
        long now = System.currentTimeMillis();
        long millis = nextClock <= now ? 0 : Math.min(LONGEST_CLOCK_WAIT_MILLIS, nextClock - now);
        return Math.min(nanos, millis * 1_000_000);
    }

    private boolean commitIfComplete() throws IOException {
        long completed = orders.completed;
        if (completed <= committed) {
            return false;
        }
        orders.probe.before(Step.COMMIT, completed);
        tasks.commit(completed);
        committed = completed;
        return true;
    }

    @Override
    public void onBatch(int edge, Batch batch) {
        tasks.process(edge, batch);
    }

    @Override
    public void onWatermark(long watermark) {
        tasks.advanceWatermark(watermark);
    }

    @Override
    public void onBarrier(Barrier barrier) throws IOException {
        long id = barrier.checkpoint();
        commitIfComplete();
        tasks.prepareOperators();
        for (ChannelRoute route : subtask.context.routes()) {
            route.sendBarrier(barrier);
        }
        orders.probe.before(Step.PREPARE, id);
        tasks.prepareSinks(id, barrier.isLast() && !orders.storesCheckpoints);
        orders.probe.before(Step.COPY, id);
        List<StateCopy> copies = orders.storesCheckpoints ? tasks.copyState(id) : List.of();
        lastBarrier = id;
        sawLastBarrier = barrier.isLast();
        subtask.acknowledge(copies);
    }

    @Override
    public void onEnd() {
        tasks.finish();
        for (ChannelRoute route : subtask.context.routes()) {
            route.sendEnd();
        }
        vertex.transitionTo(ExecutionState.FINISHED);
        orders.finished();
    }
}
