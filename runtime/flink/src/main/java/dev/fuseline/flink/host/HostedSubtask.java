package dev.fuseline.flink.host;

import dev.fuseline.flink.exchange.Parcel;
import dev.fuseline.plan.JobGraph;
import dev.fuseline.plan.JobVertex;
import dev.fuseline.plan.LaunchParallelism;
import dev.fuseline.runtime.JobFailedException;
import dev.fuseline.runtime.JobRefusedException;
import dev.fuseline.runtime.job.Failures;
import dev.fuseline.runtime.spi.JobDefinition;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.flink.core.io.InputStatus;
import org.apache.flink.runtime.execution.SuppressRestartsException;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.StreamOperatorParameters;
import org.apache.flink.streaming.runtime.tasks.ProcessingTimeService;
import org.jspecify.annotations.Nullable;

/** Takes Flink's calls to the head of a chain: gives the subtask its ticks and wake-ups, and words its failures. */
final class HostedSubtask {
    private interface Action {
        void on(OpenSubtask subtask) throws Exception;
    }

    private final Shipment shipment;
    private final int vertexId;
    private final StreamOperatorParameters<Parcel> flink;
    private final AtomicBoolean wakeUpPending = new AtomicBoolean();
    private String name = "";
    // Written by the task's thread; threads that wake the subtask read it.
    private volatile @Nullable OpenSubtask subtask;

    HostedSubtask(Shipment shipment, int vertexId, StreamOperatorParameters<Parcel> flink) {
        this.shipment = shipment;
        this.vertexId = vertexId;
        this.flink = flink;
    }

    /** Flink has already opened the rest of the chain. */
    void open(AbstractStreamOperator<Parcel> head, OptionalLong restored) {
        try {
            JobDefinition definition = define();
            JobGraph graph = JobGraph.of(definition.streamGraph(), LaunchParallelism.of(shipment.parallelism()));
            JobVertex vertex = graph.vertices().get(vertexId);
            name = vertex.name();
            if (parallelism() != vertex.parallelism()) {
                throw new JobRefusedException("Flink runs " + name + " at parallelism " + parallelism() + ", but it was"
                        + " planned for " + vertex.parallelism() + ". Give the job all its slots, and rescale it by"
                        + " stopping it and launching it with another --parallelism.");
            }
            OpenSubtask built = new OpenSubtask(shipment, definition, graph, vertex, head, flink, this::wakeUp);
            subtask = built;
            built.open(restored);
            scheduleTick();
        } catch (Throwable e) {
            throw explain(e);
        }
    }

    void receive(Parcel parcel) {
        run(open -> open.receive(parcel));
    }

    InputStatus feed() {
        try {
            return subtask().feed();
        } catch (Throwable e) {
            throw explain(e);
        }
    }

    CompletableFuture<Void> whenWorthFeeding() {
        return subtask().feeder().whenWoken();
    }

    void stopSource(boolean drain) {
        run(open -> open.stopSource(drain));
    }

    void snapshot(long checkpoint) {
        run(open -> open.snapshot(checkpoint));
    }

    void commit(long checkpoint) {
        run(open -> open.commit(checkpoint));
    }

    void close() {
        if (subtask != null) {
            run(OpenSubtask::close);
        }
    }

    private JobDefinition define() {
        try {
            return shipment.blueprint().define(loader());
        } catch (IllegalArgumentException e) {
            throw new JobRefusedException("A task manager cannot make the job. " + e.getMessage());
        }
    }

    // One at a time: a periodic timer would pile up behind a task that is waiting for buffers.
    @SuppressWarnings("FutureReturnValueIgnored") // Flink cancels it with the task.
    private void scheduleTick() {
        ProcessingTimeService clock = flink.getProcessingTimeService();
        clock.registerTimer(clock.getCurrentProcessingTime() + shipment.tickMillis(), time -> {
            run(open -> open.tick(clock.getCurrentProcessingTime()));
            scheduleTick();
        });
    }

    private void wakeUp() {
        OpenSubtask open = subtask;
        if (open == null || open.wakeSource() || wakeUpPending.getAndSet(true)) {
            return;
        }
        try {
            flink.getMailboxExecutor().execute(this::onWakeUp, "Fuseline wake-up");
        } catch (RejectedExecutionException taskHasEnded) {
            // Nothing waits for the clock any more.
        }
    }

    private void onWakeUp() {
        wakeUpPending.set(false);
        run(OpenSubtask::advanceClock);
    }

    private void run(Action action) {
        try {
            action.on(subtask());
        } catch (Throwable e) {
            throw explain(e);
        }
    }

    private RuntimeException explain(Throwable thrown) {
        int index = flink.getContainingTask().getIndexInSubtaskGroup();
        JobFailedException failure = thrown instanceof JobFailedException worded
                ? worded
                : Failures.explain(thrown, name, index, parallelism());
        JobFailedException shown = withoutSecrets(failure);
        return Failures.mayPassOnRestart(failure) ? shown : new SuppressRestartsException(shown);
    }

    /** If a secret stands anywhere in the causes, they go on as masked text alone. */
    private JobFailedException withoutSecrets(JobFailedException failure) {
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        String masked = shipment.blueprint().mask(trace.toString(), loader());
        if (masked.equals(trace.toString())) {
            return failure;
        }
        String message = shipment.blueprint().mask(String.valueOf(failure.getMessage()), loader());
        return new JobFailedException(
                message, new Exception(masked), failure.operator(), failure.subtask(), failure.isExplained());
    }

    private OpenSubtask subtask() {
        return Objects.requireNonNull(subtask);
    }

    private int parallelism() {
        return flink.getContainingTask().getEnvironment().getTaskInfo().getNumberOfParallelSubtasks();
    }

    private ClassLoader loader() {
        return flink.getContainingTask().getUserCodeClassLoader();
    }
}
