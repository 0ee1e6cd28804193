package dev.fuseline.runtime.task;

import dev.fuseline.Metrics;
import dev.fuseline.Subtask;
import dev.fuseline.io.Output;
import dev.fuseline.plan.FusedChain;
import dev.fuseline.plan.StreamEdge;
import dev.fuseline.plan.StreamNode;
import dev.fuseline.runtime.checkpoint.StateCopy;
import dev.fuseline.runtime.sink.SinkDriver;
import dev.fuseline.runtime.sink.SinkPlan;
import dev.fuseline.runtime.source.SourceDriver;
import dev.fuseline.runtime.source.SourcePlan;
import dev.fuseline.runtime.spi.Batch;
import dev.fuseline.runtime.spi.FusedTask;
import dev.fuseline.runtime.spi.JobDefinition;
import dev.fuseline.runtime.spi.Memory;
import dev.fuseline.runtime.spi.Route;
import dev.fuseline.runtime.spi.StoredState;
import dev.fuseline.runtime.spi.TaskContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One subtask of a job vertex, apart from threads and channels: its fused tasks, joined where the launch chained them,
 * with its source's driver and its sinks' drivers. Any engine can run it, from one thread.
 *
 * <p>The order of calls is that of {@link FusedTask}. A checkpoint is {@link #prepare}, {@link #copyState} and, once it
 * is complete, {@link #commit}. Checkpoints may go on after {@link #finish}.
 */
public final class VertexTasks {
    private final List<FusedChain> chains;
    private final Context context;
    private final FusedTask[] tasks;
    // The route into each task but the first.
    private final DirectRoute[] links;
    private final boolean usesClock;
    private final List<SinkDriver> sinks = new ArrayList<>();
    // Read by other threads, for a job's status.
    private volatile @Nullable SourceDriver source;
    private boolean finished;

    /**
     * Builds the tasks, which runs the pipeline's constructor.
     *
     * @param chains as {@code JobVertex.chains()} lists them
     * @param engine is asked for the routes that leave the vertex, and never for a writer
     */
    public VertexTasks(JobDefinition definition, List<FusedChain> chains, TaskContext engine) {
        this.chains = chains;
        this.context = new Context(engine);
        this.tasks = new FusedTask[chains.size()];
        this.links = new DirectRoute[chains.size()];
        boolean clock = false;
        for (int i = tasks.length - 1; i >= 0; i--) {
            tasks[i] = definition.newTask(chains.get(i).id(), context);
            clock |= tasks[i].usesClock();
            if (i > 0) {
                StreamEdge edge = chains.get(i).inEdges().get(0);
                links[i] = new DirectRoute(edge, definition.rowLayout(edge.id()), tasks[i]);
                context.links.put(edge.id(), links[i]);
            }
        }
        this.usesClock = clock;
    }

    /** The fused tasks, head first. */
    public List<FusedTask> tasks() {
        return List.of(tasks);
    }

    /** The operators' states, to restore before {@link #open}. Those of connectors are restored into their plans. */
    public List<StoredState> states() {
        List<StoredState> states = new ArrayList<>();
        for (FusedTask task : tasks) {
            states.addAll(task.states());
        }
        return states;
    }

    /**
     * Opens the sinks, the operators from the tail, and the source.
     *
     * @param sourcePlan the plan of the vertex's source, already assigned; null if it has none or the engine feeds it
     * @param sinkPlans by operator; it may hold those of other vertices too
     */
    public void open(@Nullable SourcePlan sourcePlan, Map<String, SinkPlan> sinkPlans, Runnable requestCheckpoint) {
        for (FusedChain chain : chains) {
            for (StreamNode node : chain.nodes()) {
                SinkPlan plan = sinkPlans.get(node.name());
                if (plan != null) {
                    SinkDriver driver = plan.driver(context, requestCheckpoint);
                    sinks.add(driver);
                    context.drivers.put(node.name(), driver);
                    context.writers.put(node.name(), driver.open());
                }
            }
        }
        for (int i = tasks.length - 1; i >= 0; i--) {
            tasks[i].open();
        }
        if (sourcePlan != null) {
            SourceDriver driver = sourcePlan.driver(tasks[0], context);
            source = driver;
            driver.open();
        }
    }

    /** The driver that feeds the vertex, once it is open; null if it has none. */
    public @Nullable SourceDriver source() {
        return source;
    }

    /** The driver of one of the vertex's connector sinks, once it is open; null if it has no such sink. */
    public @Nullable SinkDriver sink(String operator) {
        return context.drivers.get(operator);
    }

    /** See {@link FusedTask#process}. */
    public void process(int edge, Batch batch) {
        tasks[0].process(edge, batch);
    }

    /** See {@link FusedTask#advanceWatermark}. */
    public void advanceWatermark(long watermark) {
        tasks[0].advanceWatermark(watermark);
    }

    /** Fires clock timers and the sinks' own commits. Returns when to call it next, or {@link FusedTask#NEVER}. */
    public long advanceClock() {
        long next = FusedTask.NEVER;
        if (usesClock && !finished) {
            for (int i = 0; i < tasks.length; i++) {
                next = Math.min(next, tasks[i].advanceClock());
            }
        }
        for (int i = 0; i < sinks.size(); i++) {
            next = Math.min(next, sinks.get(i).tick(context.now()));
        }
        return next;
    }

    /**
     * Sends part-filled batches and watermarks, through every task of the vertex. A later task may have set a clock
     * timer by then, so call {@link #advanceClock} again if this returns true.
     */
    public boolean flush() {
        boolean sent = false;
        for (FusedTask task : tasks) {
            if (task.hasPendingOutput()) {
                task.flush();
                sent = true;
            }
        }
        return sent && usesClock;
    }

    /** Whether a sink wants no more records until the checkpoint under way is complete. */
    public boolean awaitsCommit() {
        for (int i = 0; i < sinks.size(); i++) {
            if (sinks.get(i).awaitsCommit()) {
                return true;
            }
        }
        return false;
    }

    /** Has the sinks send on what they have buffered. */
    public void flushSinks() {
        for (int i = 0; i < sinks.size(); i++) {
            sinks.get(i).flush();
        }
    }

    /** Ends the input of each task in turn. */
    public void finish() {
        for (int i = 0; i < tasks.length; i++) {
            if (i > 0) {
                links[i].advanceWatermark(Long.MAX_VALUE);
            }
            tasks[i].finish();
        }
        finished = true;
    }

    public boolean isFinished() {
        return finished;
    }

    /**
     * Sends everything that must come before a barrier, and has the sinks prepare their commits.
     *
     * @param last whether no record will ever follow; implied once the vertex has finished
     */
    public void prepare(long checkpoint, boolean last) {
        prepareOperators();
        prepareSinks(checkpoint, last);
    }

    /** The first half of {@link #prepare}, after which the barrier may be passed on. */
    public void prepareOperators() {
        for (int i = 0; i < tasks.length && !finished; i++) {
            tasks[i].prepareSnapshot();
        }
    }

    /** The second half of {@link #prepare}. */
    public void prepareSinks(long checkpoint, boolean last) {
        for (SinkDriver sink : sinks) {
            sink.prepare(checkpoint, last || finished);
        }
    }

    /** Copies the state of the source, the operators and the sinks. */
    public List<StateCopy> copyState(long checkpoint) {
        int index = context.subtask().index();
        int parallelism = context.subtask().parallelism();
        List<StateCopy> copies = new ArrayList<>();
        SourceDriver driver = source;
        if (driver != null) {
            copies.add(StateCopy.of(driver.state(), index, parallelism));
            driver.snapshotTaken(checkpoint);
        }
        for (StoredState state : states()) {
            copies.add(StateCopy.of(state, index, parallelism));
        }
        for (SinkDriver sink : sinks) {
            copies.add(StateCopy.of(sink.state(), index, parallelism));
        }
        return copies;
    }

    /** Commits what was prepared for this checkpoint and earlier ones. */
    public void commit(long checkpoint) {
        for (SinkDriver sink : sinks) {
            sink.commit(checkpoint);
        }
        SourceDriver driver = source;
        if (driver != null) {
            driver.checkpointComplete(checkpoint);
        }
    }

    /** Closes the source, the operators and the sinks. If some fail the rest are closed, and the first is thrown. */
    public void close() {
        RuntimeException first = null;
        for (int i = -1; i < tasks.length + sinks.size(); i++) {
            try {
                closePart(i);
            } catch (RuntimeException e) {
                if (first == null) {
                    first = e;
                } else {
                    first.addSuppressed(e);
                }
            }
        }
        if (first != null) {
            throw first;
        }
    }

    private void closePart(int part) {
        SourceDriver driver = source;
        if (part >= tasks.length) {
            sinks.get(part - tasks.length).close();
        } else if (part >= 0) {
            tasks[part].close();
        } else if (driver != null) {
            driver.close();
        }
    }

    /** The engine's context, with the routes and writers that stay inside the vertex. */
    private static final class Context implements TaskContext {
        final Map<Integer, Route> links = new HashMap<>();
        final Map<String, SinkDriver> drivers = new HashMap<>();
        final Map<String, Output.Writer<?>> writers = new HashMap<>();
        private final TaskContext engine;

        Context(TaskContext engine) {
            this.engine = engine;
        }

        @Override
        public Route route(int edge) {
            Route link = links.get(edge);
            return link != null ? link : engine.route(edge);
        }

        @Override
        @SuppressWarnings("unchecked") // The sink's method gave the output, and its task asks for the writer.
        public <T> Output.Writer<T> writer(String operator) {
            return (Output.Writer<T>) Objects.requireNonNull(writers.get(operator), operator);
        }

        @Override
        public Subtask subtask() {
            return engine.subtask();
        }

        @Override
        public Metrics metrics(String operator) {
            return engine.metrics(operator);
        }

        @Override
        public Memory memory(String operator) {
            return engine.memory(operator);
        }

        @Override
        public long now() {
            return engine.now();
        }

        @Override
        public void wakeUp() {
            engine.wakeUp();
        }

        @Override
        public long durationParameter(String name) {
            return engine.durationParameter(name);
        }

        @Override
        public <K, T> Map<K, T> sideTable(String name) {
            return engine.sideTable(name);
        }

        @Override
        public boolean isObserved() {
            return engine.isObserved();
        }

        @Override
        public void observe(String output, Object record, long time) {
            engine.observe(output, record, time);
        }

        @Override
        public boolean isReplaced(String operator) {
            return engine.isReplaced(operator);
        }
    }
}
