package dev.fuseline.testing;

import dev.fuseline.Metrics;
import dev.fuseline.Subtask;
import dev.fuseline.io.Output;
import dev.fuseline.plan.StreamNode;
import dev.fuseline.runtime.metrics.Metric;
import dev.fuseline.runtime.spi.JobDefinition;
import dev.fuseline.runtime.spi.Memory;
import dev.fuseline.runtime.spi.Route;
import dev.fuseline.runtime.spi.TaskContext;
import dev.fuseline.runtime.task.OperatorMetrics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What the driver gives the tasks of one subtask. */
final class Surroundings implements TaskContext, Subtask, Memory {
    final Map<Integer, Wire> wires = new HashMap<>();

    private final World world;
    private final JobDefinition definition;
    private final Map<String, Map<?, ?>> sideTables;
    private final int index;
    private final int parallelism;
    private final Map<String, OperatorMetrics> metrics = new HashMap<>();
    private long memory;

    Surroundings(World world, JobDefinition definition, Map<String, Map<?, ?>> sideTables, int index, int parallelism) {
        this.world = world;
        this.definition = definition;
        this.sideTables = sideTables;
        this.index = index;
        this.parallelism = parallelism;
    }

    long memoryBytes() {
        return memory;
    }

    void reportMetrics(List<Metric> out) {
        for (OperatorMetrics operator : metrics.values()) {
            operator.report(out);
        }
    }

    @Override
    public int index() {
        return index;
    }

    @Override
    public int parallelism() {
        return parallelism;
    }

    @Override
    public void adjust(long bytes) {
        memory += bytes;
    }

    @Override
    public Subtask subtask() {
        return this;
    }

    @Override
    public Route route(int edge) {
        return Objects.requireNonNull(wires.get(edge));
    }

    @Override
    public Metrics metrics(String operator) {
        return metrics.computeIfAbsent(operator, OperatorMetrics::new);
    }

    @Override
    public Memory memory(String operator) {
        return this;
    }

    @Override
    public long now() {
        return world.now;
    }

    // The driver visits every subtask before it answers a question.
    @Override
    public void wakeUp() {}

    @Override
    public long durationParameter(String name) {
        return definition.durationParameter(name);
    }

    @Override
    @SuppressWarnings("unchecked") // The processor has checked the parameter against the table.
    public <K, T> Map<K, T> sideTable(String name) {
        return (Map<K, T>) Objects.requireNonNull(sideTables.get(name));
    }

    @Override
    public <T> Output.Writer<T> writer(String operator) {
        throw new IllegalStateException("a driver replaces every connector sink");
    }

    @Override
    public boolean isObserved() {
        return true;
    }

    @Override
    public void observe(String output, Object record, long time) {
        world.output(output).add(new Timestamped<>(record, time));
    }

    @Override
    public boolean isReplaced(String operator) {
        return definition.streamGraph().node(operator).kind() != StreamNode.Kind.TRANSFORM && !world.isKept(operator);
    }

    @Override
    public String toString() {
        return "subtask " + index + " of " + parallelism;
    }
}
