package dev.fuseline.runtime.job;

import dev.fuseline.plan.SlotPlan;
import dev.fuseline.runtime.JobFailedException;
import dev.fuseline.runtime.JobState;
import dev.fuseline.runtime.checkpoint.Checkpoint;
import dev.fuseline.runtime.checkpoint.Checkpoint.Occasion;
import dev.fuseline.runtime.checkpoint.ProtocolProbe.Step;
import dev.fuseline.runtime.checkpoint.Restore;
import dev.fuseline.runtime.checkpoint.StateCopy;
import dev.fuseline.runtime.exchange.Barrier;
import dev.fuseline.runtime.exchange.Signal;
import dev.fuseline.runtime.metrics.Metric;
import dev.fuseline.runtime.sink.SinkPlan;
import dev.fuseline.runtime.slots.Slot;
import dev.fuseline.runtime.source.SourcePlan;
import dev.fuseline.runtime.spi.JobDefinition;
import dev.fuseline.runtime.spi.StoredState;
import dev.fuseline.runtime.task.Connectors;
import dev.fuseline.runtime.task.Orders;
import dev.fuseline.runtime.task.SubtaskThread;
import dev.fuseline.runtime.task.Wiring;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One run of a job's subtasks, from a checkpoint or from nothing, as the job's thread directs it. It follows the
 * protocol of docs/checkpoint-format.md, one checkpoint at a time.
 */
final class Attempt {
    private final JobDefinition definition;
    private final Settings settings;
    private final SlotPlan plan;
    private final Checkpoints checkpoints;
    private final Requests requests;
    private final Orders orders;
    private final Crew crew;

    private boolean resumed;
    // Whether the outputs have passed their checks, and so may hold something of this job's.
    private boolean outputsInUse;
    // Read by other threads, to check a rescale and to tell the job's state.
    private volatile List<String> fixedOperators = List.of();

    Attempt(
            JobDefinition definition,
            Settings settings,
            SlotPlan plan,
            List<Slot> slots,
            Checkpoints checkpoints,
            Requests requests) {
        this.definition = definition;
        this.settings = settings;
        this.plan = plan;
        this.checkpoints = checkpoints;
        this.requests = requests;
        int subtasks = plan.executionGraph().subtasks().size();
        this.orders = new Orders(definition, subtasks, checkpoints.areStored(), settings.probe, requests.signal);
        this.crew = new Crew(Wiring.connect(plan, slots, orders, settings.batchSize), orders, requests);
    }

    /**
     * Runs the subtasks, and returns when their threads have ended.
     *
     * @param first whether to state the guarantees and what is dropped
     * @return {@code FINISHED}, {@code STOPPED} or {@code CANCELLED}
     * @throws JobFailedException if anything failed
     */
    JobState run(boolean first) {
        try {
            start(first);
            return direct();
        } catch (Throwable thrown) {
            JobFailedException failure = crew.abandon(thrown, settings);
            discardOutputs(failure);
            if (failure == null || Failures.isClosedOutput(failure)) {
                return JobState.CANCELLED;
            }
            throw failure;
        } finally {
            orders.restore = null;
        }
    }

    /** Whether everything opened, so that records may have been read. */
    boolean hasStarted() {
        return orders.phase == Orders.Phase.RUN;
    }

    /** The operators that have per-subtask state, once the subtasks are built. */
    List<String> fixedOperators() {
        return fixedOperators;
    }

    Crew crew() {
        return crew;
    }

    private void start(boolean first) {
        crew.start();
        Connectors connectors = new Connectors(
                definition, plan.executionGraph().jobGraph(), checkpoints.jobId(), checkpoints.areStored());
        if (checkpoints.areStored()) {
            crew.awaitAnswers();
            resume(connectors, first);
        }
        connectors.prepare();
        crew.awaitAnswers();
        outputsInUse = true;
        orders.connectors = connectors;
        crew.expectAnswers();
        orders.phase = Orders.Phase.OPEN;
        crew.wakeAll();
        crew.awaitAnswers();
        orders.restore = null;
        if (first && checkpoints.areStored()) {
            for (String sentence : Guarantees.of(definition, connectors)) {
                settings.notice(sentence);
            }
        }
        orders.phase = Orders.Phase.RUN;
        crew.wakeAll();
    }

    private void resume(Connectors connectors, boolean first) {
        List<Restore.Claim> claims = crew.claims();
        List<String> fixed = new ArrayList<>();
        for (Restore.Claim claim : claims) {
            if (claim.state().scope() == StoredState.Scope.SUBTASK) {
                fixed.add(claim.state().operator());
            }
        }
        fixedOperators = fixed;
        Checkpoint checkpoint = checkpoints.takeToResume();
        if (checkpoint == null) {
            return;
        }
        // What the job has stored since it was launched is not what the user asked to drop.
        boolean inherited = checkpoint.id() < checkpoints.firstOwnId();
        Restore restore = new Restore(checkpoint.states(), inherited ? settings.dropState : List.of());
        claims.addAll(connectors.claims());
        restore.check(claims, checkpoints.describe(checkpoint.id()));
        for (Restore.Claim claim : connectors.claims()) {
            restore.intoWhole(claim.state());
        }
        settings.notice("Resuming from " + checkpoints.describe(checkpoint.id()) + ".");
        if (first && !settings.dropState.isEmpty()) {
            settings.notice(
                    restore.dropped().isEmpty()
                            ? "The checkpoint holds nothing that --drop-state names."
                            : "Dropping the state " + String.join(", ", restore.dropped()) + ".");
        }
        resumed = true;
        orders.restore = restore;
        orders.earlierCounts = checkpoint.counts();
        // Its windows are closed, so only its commits are left to do.
        orders.drain = checkpoint.occasion() == Occasion.END;
    }

    private JobState direct() throws IOException {
        long interval = checkpoints.areStored() ? settings.checkpointInterval().toNanos() : 0;
        long due = System.nanoTime() + (needsFirstPositions() ? 0 : interval);
        while (true) {
            requests.signal.clear();
            crew.throwIfEnding();
            if (orders.allFinished()) {
                return end();
            } else if (orders.drain) {
                // A checkpoint now could hold closed windows beside a source that has more to read.
                requests.signal.await(Signal.FOREVER);
            } else if (requests.drain) {
                orders.drain = true;
                crew.wakeAll();
            } else if (requests.stop || requests.wantRescale()) {
                return end();
            } else if (!checkpoints.areStored()) {
                requests.signal.await(Signal.FOREVER);
            } else if (orders.takeCheckpointRequest() || due - System.nanoTime() <= 0) {
                long start = System.nanoTime();
                checkpoint(false);
                long took = System.nanoTime() - start;
                // However slow checkpoints are, the job gets time between them.
                due = start + Math.max(interval, took + Math.min(interval, took));
            } else {
                requests.signal.await(due - System.nanoTime());
            }
        }
    }

    // Where "the latest offset" was must be on record at once, or a restart would skip what arrived meanwhile.
    private boolean needsFirstPositions() {
        if (resumed || !checkpoints.areStored()) {
            return false;
        }
        for (SourcePlan source : connectors().sources().values()) {
            if (!source.bounded() && source.replayable()) {
                return true;
            }
        }
        return false;
    }

    private long checkpoint(boolean last) throws IOException {
        long id = checkpoints.takeNextId();
        long start = System.nanoTime();
        settings.probe.before(Step.TRIGGER, id);
        crew.expectAnswers();
        orders.barrier = new Barrier(id, last);
        crew.wakeSources();
        crew.awaitAnswers();
        if (checkpoints.areStored()) {
            List<StateCopy> states = new ArrayList<>();
            List<Metric> counts = new ArrayList<>();
            for (SubtaskThread subtask : crew.subtasks()) {
                states.addAll(subtask.takeCopies());
                counts.addAll(subtask.metricsAtBarrier());
            }
            // After the last barrier nothing moves, so what has finished now had finished then.
            Occasion occasion = !last ? Occasion.PERIODIC : orders.allFinished() ? Occasion.END : Occasion.STOP;
            checkpoints.publish(id, occasion, start, counts, states);
        }
        orders.completed = id;
        crew.wakeAll();
        return id;
    }

    private JobState end() throws IOException {
        long id = checkpoint(true);
        crew.awaitThreads();
        if (orders.allFinished()) {
            settings.probe.before(Step.FINISH_OUTPUTS, id);
            finishOutputs();
            checkpoints.markFinished(id);
            return JobState.FINISHED;
        }
        if (!checkpoints.areStored()) {
            endOutputsOfStoppedJob();
        }
        return JobState.STOPPED;
    }

    // A stop is the only end that an endless job has. Part of a bounded job's output would only look complete.
    private void endOutputsOfStoppedJob() {
        if (!connectors().areBounded()) {
            finishOutputs();
        } else if (!connectors().sinks().isEmpty()) {
            discardOutputs(null);
            settings.notice("Stopped before the end of the input and without a checkpoint directory, so output that"
                    + " only appears at the end is not written.");
        }
    }

    private void finishOutputs() {
        for (Map.Entry<String, SinkPlan> sink : connectors().sinks().entrySet()) {
            List<byte[]> states = new ArrayList<>();
            for (SubtaskThread subtask : crew.subtasks()) {
                byte[] state = subtask.sinkState(sink.getKey());
                if (state != null) {
                    states.add(state);
                }
            }
            sink.getValue().finish(states);
        }
    }

    private void discardOutputs(@Nullable JobFailedException failure) {
        if (!outputsInUse || checkpoints.areStored()) {
            return;
        }
        for (SinkPlan sink : connectors().sinks().values()) {
            try {
                sink.discard();
            } catch (RuntimeException e) {
                if (failure == null) {
                    settings.notice(String.valueOf(Failures.explain(e).getMessage()));
                } else {
                    failure.addSuppressed(e);
                }
            }
        }
    }

    private Connectors connectors() {
        return Objects.requireNonNull(orders.connectors);
    }
}
