package dev.fuseline.flink.host;

import dev.fuseline.Metrics;
import dev.fuseline.Subtask;
import dev.fuseline.flink.exchange.Parcel;
import dev.fuseline.flink.exchange.ParcelRoute;
import dev.fuseline.flink.exchange.ParcelType;
import dev.fuseline.io.Output;
import dev.fuseline.plan.JobEdge;
import dev.fuseline.plan.JobVertex;
import dev.fuseline.runtime.metrics.Metric;
import dev.fuseline.runtime.source.SideTables;
import dev.fuseline.runtime.spi.JobDefinition;
import dev.fuseline.runtime.spi.Memory;
import dev.fuseline.runtime.spi.Route;
import dev.fuseline.runtime.spi.TaskContext;
import dev.fuseline.runtime.task.OperatorMetrics;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.apache.flink.streaming.api.operators.StreamOperatorParameters;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.util.OutputTag;

/** What Flink gives the tasks of one subtask. */
final class HostContext implements TaskContext, Subtask {
    private final JobDefinition definition;
    private final JobVertex vertex;
    private final int index;
    private final Runnable wakeUp;
    private final Map<Integer, ParcelRoute> routes = new LinkedHashMap<>();
    private final Map<String, OperatorMetrics> metrics = new ConcurrentHashMap<>();
    private final Map<String, Map<?, ?>> sideTables = new HashMap<>();

    HostContext(
            JobDefinition definition,
            JobVertex vertex,
            int batchSize,
            StreamOperatorParameters<Parcel> flink,
            Runnable wakeUp) {
        this.definition = definition;
        this.vertex = vertex;
        this.index = flink.getContainingTask().getIndexInSubtaskGroup();
        this.wakeUp = wakeUp;
        for (JobEdge edge : vertex.outputs()) {
            int id = edge.streamEdge().id();
            OutputTag<Parcel> tag = ParcelType.outputOf(edge);
            Consumer<Parcel> network = parcel -> flink.getOutput().collect(tag, new StreamRecord<>(parcel));
            routes.put(id, new ParcelRoute(edge, definition.rowLayout(id), index, batchSize, network));
        }
    }

    Collection<ParcelRoute> routes() {
        return routes.values();
    }

    void reportMetrics(List<Metric> out) {
        metrics.values().forEach(operator -> operator.report(out));
    }

    @Override
    public int index() {
        return index;
    }

    @Override
    public int parallelism() {
        return vertex.parallelism();
    }

    @Override
    public Subtask subtask() {
        return this;
    }

    @Override
    public Route route(int edge) {
        return Objects.requireNonNull(routes.get(edge));
    }

    @Override
    public Metrics metrics(String operator) {
        return metrics.computeIfAbsent(operator, OperatorMetrics::new);
    }

    @Override
    public Memory memory(String operator) {
        return Memory.UNLIMITED;
    }

    @Override
    public long now() {
        return System.currentTimeMillis();
    }

    @Override
    public void wakeUp() {
        wakeUp.run();
    }

    @Override
    public long durationParameter(String name) {
        return definition.durationParameter(name);
    }

    @Override
    @SuppressWarnings("unchecked") // The processor has checked the parameter against the table.
    public <K, T> Map<K, T> sideTable(String name) {
        return (Map<K, T>) sideTables.computeIfAbsent(name, table -> SideTables.load(definition, table));
    }

    @Override
    public <T> Output.Writer<T> writer(String operator) {
        throw new IllegalStateException("VertexTasks supplies the writers");
    }
}
