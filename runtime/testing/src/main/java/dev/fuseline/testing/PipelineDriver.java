package dev.fuseline.testing;

import dev.fuseline.plan.StreamNode;
import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobFailedException;
import dev.fuseline.runtime.JobRefusedException;
import dev.fuseline.runtime.checkpoint.Restore;
import dev.fuseline.runtime.checkpoint.StateCopy;
import dev.fuseline.runtime.job.ConfiguredJob;
import dev.fuseline.runtime.job.Failures;
import dev.fuseline.runtime.metrics.Metric;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Runs a pipeline on the test's own thread, through its real partitioned plan, with every source and sink replaced.
 * When a call returns, all that follows from it has happened.
 *
 * <pre>{@code
 * PipelineDriver driver = PipelineDriver.of(PageViewsJob.of(PageViews::new));
 * driver.send("clicks", new Click("/home", 1_000), new Click("/home", 2_000));
 * driver.crashAndRestore();
 * driver.advanceEventTime(60_000);
 * assertEquals(List.of(new Views("/home", 2)), driver.output("views"));
 * }</pre>
 *
 * <p>The job's parallelism is 2 unless the pipeline or {@link Job#parallelism} says otherwise. A failure in the pipeline
 * is thrown as a {@link JobFailedException} by the call that caused it, and ends the run; what was emitted can still be
 * read. A driver holds no resource of its own: closing it only runs the {@code @OnClose} methods. It is not thread-safe.
 */
public final class PipelineDriver implements AutoCloseable {
    private final World world;
    private final boolean crashesAfterEveryRecord;
    private Execution execution;
    private boolean running = true;

    PipelineDriver(DriverSetup setup) {
        crashesAfterEveryRecord = setup.crashesAfterEveryRecord;
        try {
            world = new World(setup);
            execution = new Execution(setup.job, world);
        } catch (RuntimeException e) {
            throw Failures.explain(e);
        }
        act(() -> execution.open(execution.claim(List.of())));
    }

    /** Starts a driver for a job, which comes from the {@code of} method of a pipeline's generated class. */
    public static PipelineDriver of(Job job) {
        return setup(job).start();
    }

    /** Prepares a driver that needs side tables, a clock, several sequences, races or crashes. */
    public static DriverSetup setup(Job job) {
        return new DriverSetup(job);
    }

    /**
     * Has a source give these records, one after another. A {@link dev.fuseline.io.Rejected} stands for a row that it
     * could not read.
     *
     * @param source its name; or, if it has {@linkplain DriverSetup#sequences several}, one sequence: {@code "clicks[1]"}
     */
    public PipelineDriver send(String source, Object... records) {
        return sendAll(source, Arrays.asList(records));
    }

    /** The same as {@link #send}, for a collection. */
    public PipelineDriver sendAll(String source, Iterable<?> records) {
        Script script = scriptOf(source);
        int sequence = script.sequenceNames().indexOf(source);
        for (Object record : records) {
            requireRunning();
            script.add(sequence, record);
            act(() -> execution.proceed());
            if (crashesAfterEveryRecord) {
                crashAndRestore();
            }
        }
        return this;
    }

    /** Reads a {@linkplain DriverSetup#keep kept} source until it has given so many more records, ends or is idle. */
    public PipelineDriver read(String source, int records) {
        Names.require("source", source, sources());
        if (!world.isKept(source)) {
            throw new IllegalArgumentException("\"" + source + "\" is replaced. Send it records, or run its own method"
                    + " with PipelineDriver.setup(job).keep(\"" + source + "\").");
        }
        return act(() -> execution.read(source, records));
    }

    /**
     * Declares that every record up to and including this time has been sent, to every source that has a {@code
     * maxDelay}. Windows that end by then close, event timers fire, and a record with such a time is late from now on.
     * Sending a record moves event time too, to {@code maxDelay} behind it.
     */
    public PipelineDriver advanceEventTime(long epochMillis) {
        Set<String> sources = sources();
        sources.removeIf(source -> !execution.hasMaxDelay(source));
        return advanceEventTime(sources, "No source has", epochMillis);
    }

    /** See {@link #advanceEventTime(long)}. */
    public PipelineDriver advanceEventTime(Instant time) {
        return advanceEventTime(time.toEpochMilli());
    }

    /** Advances the event time of one source. An operator that reads several goes by the one furthest behind. */
    public PipelineDriver advanceEventTime(String source, long epochMillis) {
        Names.require("source", source, sources());
        Set<String> sources = execution.hasMaxDelay(source) ? Set.of(source) : Set.of();
        return advanceEventTime(sources, "\"" + source + "\" does not have", epochMillis);
    }

    /** Moves the clock, which fires clock timers and clock windows, each at its own time, and counts as idle time. */
    public PipelineDriver advanceClock(Duration time) {
        if (time.isNegative()) {
            throw new IllegalArgumentException("The clock cannot go back by " + time.negated() + ".");
        }
        long until = Math.addExact(world.now, time.toMillis());
        return act(() -> execution.advanceClock(until));
    }

    /** What the pipeline's clock shows. */
    public Instant now() {
        return Instant.ofEpochMilli(world.now);
    }

    /** Ends one source, or one of its sequences, which then holds no watermark back. The others go on. */
    public PipelineDriver end(String source) {
        if (sources().contains(source)) {
            act(() -> execution.end(source));
        } else {
            Script script = scriptOf(source);
            script.end(script.sequenceNames().indexOf(source));
        }
        return act(() -> execution.settle());
    }

    /** Ends every source, so that all windows close and all event timers fire, and then closes the pipeline. */
    public PipelineDriver finish() {
        for (String source : sources()) {
            act(() -> execution.end(source));
        }
        act(() -> execution.settle());
        close();
        return this;
    }

    /**
     * Takes a checkpoint, throws every subtask and pipeline instance away, and restores new ones from the checkpoint's
     * bytes. Metrics start from zero, as after any restart.
     */
    public PipelineDriver crashAndRestore() {
        return crashAndRestore(execution.job);
    }

    /** Crashes, and restores at another parallelism. See {@link #crashAndRestore(Job)}. */
    public PipelineDriver crashAndRestore(int parallelism) {
        return crashAndRestore(execution.job.parallelism(parallelism));
    }

    /**
     * Crashes, and restores into another job, such as the next version of the pipeline.
     *
     * @throws JobRefusedException if the state does not fit that job; the driver then goes on with the old one
     */
    public PipelineDriver crashAndRestore(Job job) {
        Execution next = new Execution(ConfiguredJob.from(job), world);
        List<StateCopy> stored = new ArrayList<>();
        act(() -> stored.addAll(execution.checkpoint()));
        Restore restore = next.claim(stored);
        // Not close(), which would let an asynchronous result out after the checkpoint, and so twice.
        stop();
        execution = next;
        running = true;
        return act(() -> next.open(restore));
    }

    /**
     * The records that have left an output, oldest first.
     *
     * @param name an output as {@code from} names it ({@code "parse"}, {@code "parse.errors"}), or a sink for what it read
     */
    public <T> List<T> output(String name) {
        List<T> values = new ArrayList<>();
        for (Timestamped<T> record : this.<T>timestamped(name)) {
            values.add(record.value());
        }
        return values;
    }

    /** The same as {@link #output}, with each record's event time. */
    @SuppressWarnings("unchecked") // The test names the type, and its assertion fails if that is wrong.
    public <T> List<Timestamped<T>> timestamped(String name) {
        if (!world.hasOutput(name)) {
            Names.require("output or sink", name, Names.outputs(execution.job));
        }
        settleIfRunning();
        List<Timestamped<T>> records = new ArrayList<>();
        for (Timestamped<?> record : world.output(name)) {
            records.add((Timestamped<T>) record);
        }
        return records;
    }

    /** Returns an {@link #output} and empties it, so that the next look shows only what is new. */
    public <T> List<T> take(String name) {
        List<T> values = output(name);
        world.output(name).clear();
        return values;
    }

    /** One of an operator's own counters, summed over its subtasks; 0 if it has not asked for that counter. */
    public long counter(String operator, String name) {
        return (long) total(operator, name, Metric.Kind.COUNTER);
    }

    /** One of an operator's own gauges, summed over its subtasks. */
    public double gauge(String operator, String name) {
        return total(operator, name, Metric.Kind.GAUGE);
    }

    /** How many records an {@code @EventTime} operator has found late, whether it diverted or dropped them. */
    public long lateCount(String operator) {
        return (long) total(operator, "late", Metric.Kind.LATE);
    }

    /** Takes a checkpoint, and counts the keys, timers, open windows and waiting records that an operator has in it. */
    public long stateEntries(String operator) {
        requireOperator(operator);
        long[] entries = new long[1];
        act(() -> entries[0] = execution.stateEntries(operator));
        return entries[0];
    }

    /** The size of all operators' tables, as {@code --memory} counts it. The pipeline's own objects are not counted. */
    public long memoryBytes() {
        settleIfRunning();
        return execution.memoryBytes();
    }

    /** Stops the pipeline where it is, with its windows open, and runs its {@code @OnClose} methods. */
    @Override
    public void close() {
        settleIfRunning();
        stop();
    }

    private void stop() {
        if (running) {
            running = false;
            JobFailedException failure = execution.close();
            if (failure != null) {
                throw failure;
            }
        }
    }

    private PipelineDriver advanceEventTime(Set<String> sources, String lacking, long time) {
        if (sources.isEmpty()) {
            throw new IllegalStateException(lacking + " an @EventTime with a maxDelay, so event time moves only when"
                    + " the input ends. Call finish() to close the windows.");
        }
        return act(() -> {
            execution.settle();
            for (String source : sources) {
                execution.advanceEventTime(source, time);
            }
            execution.settle();
        });
    }

    private double total(String operator, String name, Metric.Kind kind) {
        requireOperator(operator);
        settleIfRunning();
        double total = 0;
        for (Metric metric : execution.metrics()) {
            if (metric.kind() == kind
                    && metric.operator().equals(operator)
                    && metric.name().equals(name)) {
                total += metric.value().doubleValue();
            }
        }
        return total;
    }

    private Script scriptOf(String sequence) {
        if (world.isKept(sequence)) {
            throw new IllegalArgumentException("\"" + sequence + "\" is kept, so it cannot be sent records.");
        }
        Set<String> known = new TreeSet<>();
        for (Script script : execution.scripts.values()) {
            if (script.sequenceNames().contains(sequence)) {
                return script;
            }
            known.addAll(script.sequenceNames());
        }
        throw Names.unknown("source or sequence", sequence, known);
    }

    private Set<String> sources() {
        return Names.of(execution.job, StreamNode.Kind.SOURCE);
    }

    private void requireOperator(String operator) {
        Names.require("operator", operator, Names.of(execution.job, StreamNode.Kind.values()));
    }

    private void requireRunning() {
        if (!running) {
            throw new IllegalStateException("The pipeline has finished, failed or been closed. Start another driver.");
        }
    }

    // An asynchronous call may have completed since the driver last looked.
    private void settleIfRunning() {
        if (running) {
            act(() -> execution.settle());
        }
    }

    private PipelineDriver act(Runnable action) {
        requireRunning();
        try {
            action.run();
            return this;
        } catch (RuntimeException e) {
            running = false;
            JobFailedException failure = Failures.explain(e);
            JobFailedException whileClosing = execution.close();
            if (whileClosing != null) {
                failure.addSuppressed(whileClosing);
            }
            throw failure;
        }
    }
}
