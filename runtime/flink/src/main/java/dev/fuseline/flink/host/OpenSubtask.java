package dev.fuseline.flink.host;

import dev.fuseline.flink.exchange.Parcel;
import dev.fuseline.flink.exchange.ParcelReceiver;
import dev.fuseline.flink.exchange.ParcelRoute;
import dev.fuseline.plan.JobGraph;
import dev.fuseline.plan.JobVertex;
import dev.fuseline.runtime.checkpoint.Restore;
import dev.fuseline.runtime.checkpoint.StateCopy;
import dev.fuseline.runtime.sink.SinkDriver;
import dev.fuseline.runtime.source.SourceDriver;
import dev.fuseline.runtime.source.SourceGroup;
import dev.fuseline.runtime.source.SourcePlan;
import dev.fuseline.runtime.spi.JobDefinition;
import dev.fuseline.runtime.spi.OperatorFailure;
import dev.fuseline.runtime.spi.StoredState;
import dev.fuseline.runtime.task.Connectors;
import dev.fuseline.runtime.task.VertexTasks;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import org.apache.flink.core.io.InputStatus;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.StreamOperatorParameters;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.jspecify.annotations.Nullable;

/** One subtask of a job vertex, built and restored in a Flink task. Only that task's thread uses it, but to wake it. */
final class OpenSubtask {
    private static final long SINK_FLUSH_MILLIS = 100;
    private static final long FIGURES_MILLIS = 500;
    private static final long NONE = Long.MAX_VALUE;

    private final Shipment shipment;
    private final JobVertex vertex;
    private final StreamOperatorParameters<Parcel> flink;
    private final Map<String, Shelf> shelves;
    private final HostContext context;
    private final VertexTasks tasks;
    private final Connectors connectors;
    private final ParcelReceiver receiver;
    private final CoordinatorLink coordinator;
    private final Figures figures;
    private final int number;
    private volatile @Nullable SourceFeeder feeder;
    private boolean wantsFirstCheckpoint;
    private boolean worked;
    private long sinksFlushedAt;
    private long figuresShownAt;
    // The first checkpoint that was taken after the end of the input.
    private long lastCheckpoint = NONE;
    private boolean committedAll;

    OpenSubtask(
            Shipment shipment,
            JobDefinition definition,
            JobGraph graph,
            JobVertex vertex,
            AbstractStreamOperator<Parcel> head,
            StreamOperatorParameters<Parcel> flink,
            Runnable wakeUp) {
        this.shipment = shipment;
        this.vertex = vertex;
        this.flink = flink;
        RollCall roll = new RollCall();
        roll.add(new Shelf(vertex.head().name(), head));
        flink.getOutput().collect(new StreamRecord<>(roll));
        shelves = roll.shelves;
        context = new HostContext(definition, vertex, shipment.batchSize(), flink, wakeUp);
        tasks = new VertexTasks(definition, vertex.chains(), context);
        connectors = new Connectors(definition, graph, shipment.jobId(), shipment.checkpointing());
        receiver = new ParcelReceiver(definition, vertex, context.index(), shipment.batchSize(), tasks);
        coordinator = new CoordinatorLink(
                flink.getContainingTask().getEnvironment().getOperatorCoordinatorEventGateway(), graph);
        figures = new Figures(head, shelves);
        number = context.index()
                + graph.vertices().subList(0, vertex.id()).stream()
                        .mapToInt(JobVertex::parallelism)
                        .sum();
    }

    void open(OptionalLong restored) throws Exception {
        if (restored.isPresent()) {
            restore(restored.getAsLong());
        }
        SourcePlan source = connectors.sources().get(vertex.head().name());
        SourceGroup group = new SourceGroup();
        int member = -1;
        if (source != null) {
            source.assign(
                    Objects.requireNonNull(shipment.listings().get(vertex.head().name())));
            member = joinSources(group, source);
            // Where "the latest offset" was must be on record at once, or a new launch would skip what came meanwhile.
            wantsFirstCheckpoint = restored.isEmpty() && !source.bounded() && source.replayable();
        }
        tasks.open(source, connectors.sinks(), this::requestCheckpoint);
        tasks.states().forEach(this::keep);
        sinks().values().forEach(sink -> keep(sink.state()));
        SourceDriver driver = tasks.source();
        if (driver != null) {
            keep(driver.state());
            feeder = new SourceFeeder(driver, tasks.tasks().get(0), coordinator, group, member);
        }
        coordinator.ask(new Request.Opened(number));
    }

    private void restore(long checkpoint) throws Exception {
        List<StateCopy> copies = new ArrayList<>();
        for (Shelf shelf : shelves.values()) {
            copies.addAll(shelf.takeRestored());
        }
        // What the job has stored since it was launched is not what the user asked to drop.
        Restore restore =
                new Restore(copies, checkpoint == shipment.inheritedCheckpoint() ? shipment.dropState() : List.of());
        List<Restore.Claim> ofConnectors = connectors.claims().stream()
                .filter(claim -> shelves.containsKey(claim.state().operator()))
                .toList();
        List<Restore.Claim> claims = new ArrayList<>(ofConnectors);
        tasks.states().forEach(state -> claims.add(new Restore.Claim(state, vertex.parallelism())));
        restore.check(claims, "Flink's checkpoint " + checkpoint);
        ofConnectors.forEach(claim -> restore.intoWhole(claim.state()));
        for (StoredState state : tasks.states()) {
            try {
                restore.into(state, context.index(), vertex.parallelism());
            } catch (RuntimeException e) {
                throw new OperatorFailure(state.operator(), e);
            }
        }
    }

    /** Returns this subtask's place in the group, or -1. */
    private int joinSources(SourceGroup group, SourcePlan own) {
        int member = -1;
        for (SourcePlan plan : connectors.sources().values()) {
            int first = group.size();
            plan.join(group);
            if (plan == own && group.size() > first) {
                member = first + context.index();
            }
        }
        return group.size() > 1 ? member : -1;
    }

    private void keep(StoredState state) {
        Objects.requireNonNull(shelves.get(state.operator()), state.operator()).keep(state);
    }

    void receive(Parcel parcel) {
        worked = true;
        if (receiver.receive(parcel)) {
            tasks.advanceClock();
        } else {
            finishAndReport();
        }
    }

    InputStatus feed() {
        SourceFeeder source = feeder();
        Answer.Phase phase = source.phase(tasks.isFinished());
        if (phase == Answer.Phase.OVER) {
            leave();
            return InputStatus.END_OF_INPUT;
        } else if (phase == Answer.Phase.STARTING || tasks.isFinished()) {
            return InputStatus.NOTHING_AVAILABLE;
        } else if (wantsFirstCheckpoint) {
            wantsFirstCheckpoint = false;
            requestCheckpoint();
        }
        SourceDriver.Step step = source.step();
        tasks.advanceClock();
        if (step == SourceDriver.Step.ENDED) {
            finishAndReport();
        } else if (step == SourceDriver.Step.BUSY) {
            worked = true;
        } else if (!source.pause()) {
            tasks.flush();
            return InputStatus.NOTHING_AVAILABLE;
        }
        return InputStatus.MORE_AVAILABLE;
    }

    SourceFeeder feeder() {
        return Objects.requireNonNull(feeder);
    }

    /** Flink is stopping the job, and a savepoint follows. */
    void stopSource(boolean drain) {
        if (!tasks.isFinished()) {
            feeder().stop(drain);
            if (drain) {
                finish();
            }
        }
    }

    /** Any thread may call this. Returns false if the subtask has no source, whose loop would keep time. */
    boolean wakeSource() {
        SourceFeeder source = feeder;
        if (source != null) {
            source.wake();
        }
        return source != null;
    }

    void advanceClock() {
        tasks.advanceClock();
    }

    /** Does what waits for nothing but the time. */
    void tick(long now) {
        tasks.advanceClock();
        tasks.flush();
        if (!worked || now - sinksFlushedAt >= SINK_FLUSH_MILLIS) {
            tasks.flushSinks();
            sinksFlushedAt = now;
        }
        worked = false;
        if (now - figuresShownAt >= FIGURES_MILLIS) {
            figuresShownAt = now;
            figures.publish(vertex, tasks, context);
            SourceDriver driver = tasks.source();
            if (driver != null && driver.watermark() != Long.MIN_VALUE) {
                // For Flink's dashboard alone: the watermarks that count travel in parcels.
                flink.getOutput().emitWatermark(new Watermark(driver.watermark()));
            }
        }
        wakeSource();
    }

    /** Comes before the barrier is passed on, and Flink then stores the shelves. */
    void snapshot(long checkpoint) throws Exception {
        tasks.prepare(checkpoint, false);
        for (Shelf shelf : shelves.values()) {
            shelf.snapshot();
        }
        markSource(checkpoint);
        if (tasks.isFinished()) {
            lastCheckpoint = Math.min(lastCheckpoint, checkpoint);
        }
    }

    void commit(long checkpoint) throws Exception {
        for (Shelf shelf : shelves.values()) {
            shelf.clear();
        }
        tasks.commit(checkpoint);
        if (checkpoint >= lastCheckpoint && !committedAll) {
            reportCommitted();
        }
    }

    void close() {
        try {
            tasks.close();
        } finally {
            figures.publish(vertex, tasks, context);
        }
    }

    private void finish() {
        tasks.finish();
        context.routes().forEach(ParcelRoute::sendEnd);
    }

    private void finishAndReport() {
        finish();
        if (shipment.checkpointing()) {
            coordinator.ask(new Request.Finished(number));
        } else {
            tasks.prepareSinks(0, true);
            tasks.commit(0);
            reportCommitted();
        }
    }

    private void reportCommitted() {
        committedAll = true;
        Map<String, byte[]> own = new HashMap<>();
        sinks().forEach((name, sink) -> {
            byte[] state = sink.lastState();
            if (state != null) {
                own.put(name, state);
            }
        });
        Map<String, List<byte[]>> all =
                coordinator.ask(new Request.Committed(number, own)).sinkStates();
        if (all != null) {
            connectors.sinks().forEach((name, plan) -> plan.finish(new ArrayList<>(all.getOrDefault(name, List.of()))));
            coordinator.ask(new Request.Closed());
            figures.markClosed();
        }
    }

    // Without checkpoints, an input hears that it is done with only when all the output is in place.
    private void leave() {
        if (!shipment.checkpointing()) {
            markSource(1);
            tasks.commit(1);
        }
    }

    private void markSource(long checkpoint) {
        SourceDriver driver = tasks.source();
        if (driver != null) {
            driver.snapshotTaken(checkpoint);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // An engine need not oblige.
    private void requestCheckpoint() {
        coordinator.send(new Request.CheckpointWanted());
    }

    private Map<String, SinkDriver> sinks() {
        Map<String, SinkDriver> drivers = new LinkedHashMap<>();
        for (String name : connectors.sinks().keySet()) {
            SinkDriver driver = tasks.sink(name);
            if (driver != null) {
                drivers.put(name, driver);
            }
        }
        return drivers;
    }
}
