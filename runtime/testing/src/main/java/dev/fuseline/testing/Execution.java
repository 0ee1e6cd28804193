package dev.fuseline.testing;

import dev.fuseline.plan.JobEdge;
import dev.fuseline.plan.JobGraph;
import dev.fuseline.plan.JobVertex;
import dev.fuseline.plan.LaunchParallelism;
import dev.fuseline.plan.ParallelismOrigin;
import dev.fuseline.plan.StreamNode;
import dev.fuseline.runtime.JobFailedException;
import dev.fuseline.runtime.checkpoint.Restore;
import dev.fuseline.runtime.checkpoint.StateCopy;
import dev.fuseline.runtime.job.ConfiguredJob;
import dev.fuseline.runtime.metrics.Metric;
import dev.fuseline.runtime.source.SourceDriver;
import dev.fuseline.runtime.source.SourceGroup;
import dev.fuseline.runtime.source.SourcePlan;
import dev.fuseline.runtime.spi.EventTimeGate;
import dev.fuseline.runtime.spi.FusedTask;
import dev.fuseline.runtime.spi.JobDefinition;
import dev.fuseline.runtime.spi.StoredState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The subtasks of a job from a start to the next crash, and the order in which they take turns. */
final class Execution {
    // Not the number of cores, so that a test does the same everywhere; not 1, so that keys are really shared out.
    private static final int DEFAULT_PARALLELISM = 2;
    private static final int DEFAULT_BATCH_SIZE = 16;

    final ConfiguredJob job;
    final Map<String, Script> scripts;

    private final World world;
    private final JobDefinition definition;
    private final JobGraph graph;
    private final Map<String, Map<?, ?>> sideTables = new HashMap<>();
    private final Map<String, SourcePlan> plans = new LinkedHashMap<>();
    private final List<List<Worker>> byVertex = new ArrayList<>();

    /** Each comes after those it reads, so one round carries a record all the way. */
    private final List<Worker> workers = new ArrayList<>();

    /** Builds the subtasks, and opens nothing. */
    Execution(ConfiguredJob job, World world) {
        this.job = job;
        this.world = world;
        definition = job.definition();
        scripts = world.scriptsOf(job);
        LaunchParallelism launch = job.launchParallelism();
        graph = JobGraph.of(
                definition.streamGraph(),
                launch.origin() == ParallelismOrigin.CORES ? LaunchParallelism.of(DEFAULT_PARALLELISM) : launch);
        for (JobVertex vertex : graph.vertices()) {
            addWorkers(vertex);
        }
        for (JobEdge edge : graph.edges()) {
            layWires(edge);
        }
        for (Worker worker : workers) {
            worker.build(definition);
        }
    }

    /** Refuses stored state that does not fit this job. */
    Restore claim(List<StateCopy> stored) {
        List<Restore.Claim> claims = new ArrayList<>();
        for (List<Worker> subtasks : byVertex) {
            SourcePlan plan = plans.get(subtasks.get(0).vertex.head().name());
            if (plan != null) {
                claims.add(new Restore.Claim(plan.state(), subtasks.size()));
            }
            for (StoredState state : subtasks.get(0).tasks().states()) {
                claims.add(new Restore.Claim(state, subtasks.size()));
            }
        }
        Restore restore = new Restore(stored, job.settings().dropState());
        restore.check(claims, "the driver's checkpoint");
        return restore;
    }

    void open(Restore restore) {
        for (Map.Entry<String, Script> script : scripts.entrySet()) {
            script.getValue().retype(definition.recordType(script.getKey()));
        }
        SourceGroup group = new SourceGroup();
        for (SourcePlan plan : plans.values()) {
            restore.intoWhole(plan.state());
            plan.assign(plan.list());
            plan.join(group);
        }
        for (String table : definition.sideTables()) {
            sideTables.put(table, world.sideTable(definition, table));
        }
        for (int i = workers.size() - 1; i >= 0; i--) {
            Worker worker = workers.get(i);
            worker.open(restore, plans.get(worker.vertex.head().name()));
        }
        settle();
    }

    /** Follows a record that was sent: carries it through the job, or, in a race, moves things along a little. */
    void proceed() {
        Random races = world.races;
        if (races == null) {
            settle();
        } else if (races.nextBoolean()) {
            stir(races, races.nextInt(workers.size() + 1));
        }
    }

    /** Gives turns until nothing is on its way. */
    void settle() {
        boolean worked;
        do {
            if (world.races != null) {
                stir(world.races, 4 * workers.size());
            }
            worked = false;
            for (Worker worker : workers) {
                worked |= worker.drain();
            }
            for (Script script : scripts.values()) {
                worked |= script.hasUnread();
            }
        } while (worked);
    }

    /** Moves the clock, stopping wherever something is due. */
    void advanceClock(long until) {
        settle();
        while (world.now < until) {
            long next = until;
            for (Worker worker : workers) {
                next = Math.min(next, worker.nextClock);
            }
            world.now = Math.max(world.now + 1, next);
            settle();
            // A subtask that never had a record follows the idle time of the others, a round later.
            settle();
        }
    }

    /** Whether a source has a watermark before the end of its input. */
    boolean hasMaxDelay(String source) {
        Map<String, Long> delays = definition.maxDelays(source);
        return !delays.isEmpty() && !delays.containsValue(EventTimeGate.UNSET);
    }

    void advanceEventTime(String source, long time) {
        for (Worker worker : subtasksOf(source)) {
            if (!worker.tasks().isFinished()) {
                worker.run(() -> worker.source().advanceEventTime(time));
            }
        }
    }

    /** Reads a source that was kept, its subtasks in turn, until it has given so many records or has no more. */
    void read(String source, long records) {
        boolean polled = definition.sourceKind(source) == JobDefinition.SourceKind.POLLED;
        List<Worker> reading = new ArrayList<>(subtasksOf(source));
        long left = records;
        while (left > 0 && !reading.isEmpty()) {
            Worker worker = reading.remove(0);
            FusedTask head = worker.tasks().tasks().get(0);
            long before = head.sourceRecords();
            boolean busy = worker.ask(() -> worker.step(1) == SourceDriver.Step.BUSY);
            left -= head.sourceRecords() - before;
            boolean givesUp = !busy && polled && records != Long.MAX_VALUE;
            if (!worker.tasks().isFinished() && !givesUp) {
                reading.add(worker);
                // Only a real connector gets here without a record, while its own thread fetches.
                LockSupport.parkNanos(busy ? 0 : 50_000);
            }
            settle();
        }
    }

    /** Ends a source: a stand-in at once, a kept one after its last record, or where it is if it has no last. */
    void end(String source) {
        Script script = scripts.get(source);
        if (script != null) {
            script.endAll();
            return;
        }
        if (!Objects.requireNonNull(plans.get(source)).bounded()) {
            for (Worker worker : subtasksOf(source)) {
                worker.source().stopReading(true);
            }
        }
        read(source, Long.MAX_VALUE);
    }

    /** Takes a checkpoint, as a barrier would: each subtask after all that it reads. */
    List<StateCopy> checkpoint() {
        settle();
        List<StateCopy> copies = new ArrayList<>();
        for (Worker worker : workers) {
            worker.drain();
            worker.run(() -> {
                worker.tasks().prepareOperators();
                copies.addAll(worker.tasks().copyState(0));
            });
        }
        return copies;
    }

    /** The number of entries that a checkpoint would hold for an operator's own state. */
    long stateEntries(String operator) {
        long entries = 0;
        for (StateCopy copy : checkpoint()) {
            if (copy.operator().equals(operator) && !copy.name().equals(SourcePlan.STATE_NAME)) {
                entries += copy.entries();
            }
        }
        return entries;
    }

    long memoryBytes() {
        long bytes = 0;
        for (Worker worker : workers) {
            bytes += worker.surroundings.memoryBytes();
        }
        return bytes;
    }

    /** The operators' own metrics and their late records, for each subtask. */
    List<Metric> metrics() {
        List<Metric> metrics = new ArrayList<>();
        for (Worker worker : workers) {
            worker.surroundings.reportMetrics(metrics);
            for (EventTimeGate gate : worker.tasks().tasks().get(0).gates()) {
                metrics.add(new Metric(gate.operator(), "late", Metric.Kind.LATE, gate.lateCount()));
            }
        }
        return metrics;
    }

    /** Closes every subtask, and returns the first failure, if any. */
    @Nullable
    JobFailedException close() {
        JobFailedException first = null;
        for (Worker worker : workers) {
            try {
                worker.run(() -> worker.tasks().close());
            } catch (JobFailedException e) {
                first = first == null ? e : first;
            }
        }
        return first;
    }

    private void stir(Random races, int turns) {
        for (int turn = 0; turn < turns; turn++) {
            workers.get(races.nextInt(workers.size())).dawdle(races);
        }
    }

    private List<Worker> subtasksOf(String operator) {
        return byVertex.get(graph.vertexOf(graph.streamGraph().node(operator)).id());
    }

    private void addWorkers(JobVertex vertex) {
        String head = vertex.head().name();
        Script script = scripts.get(head);
        if (vertex.head().kind() == StreamNode.Kind.SOURCE) {
            SourcePlan plan = new SourcePlan(definition, head, vertex.parallelism(), true);
            if (script != null) {
                plan.replaceInput(script);
            }
            plans.put(head, plan);
        }
        List<Worker> subtasks = new ArrayList<>();
        for (int index = 0; index < vertex.parallelism(); index++) {
            Surroundings surroundings = new Surroundings(world, definition, sideTables, index, vertex.parallelism());
            subtasks.add(new Worker(vertex, surroundings, script));
        }
        byVertex.add(subtasks);
        workers.addAll(subtasks);
    }

    private void layWires(JobEdge edge) {
        int id = edge.streamEdge().id();
        int batchSize = job.settings().batchSize() == 0
                ? DEFAULT_BATCH_SIZE
                : job.settings().batchSize();
        for (int producer = 0; producer < edge.from().parallelism(); producer++) {
            Wire wire = new Wire(edge, definition.rowLayout(id), batchSize);
            byVertex.get(edge.from().id()).get(producer).surroundings.wires.put(id, wire);
            for (int consumer = edge.firstConsumer(producer); consumer < edge.endConsumer(producer); consumer++) {
                byVertex.get(edge.to().id()).get(consumer).listenTo(wire.addChannel());
            }
        }
    }
}
