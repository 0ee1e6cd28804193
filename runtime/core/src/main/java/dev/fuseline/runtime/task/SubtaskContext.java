package dev.fuseline.runtime.task;

import dev.fuseline.Metrics;
import dev.fuseline.Subtask;
import dev.fuseline.io.Output;
import dev.fuseline.plan.ExecutionVertex;
import dev.fuseline.runtime.exchange.ChannelRoute;
import dev.fuseline.runtime.exchange.Signal;
import dev.fuseline.runtime.metrics.Metric;
import dev.fuseline.runtime.slots.MemoryAccount;
import dev.fuseline.runtime.slots.Slot;
import dev.fuseline.runtime.spi.Memory;
import dev.fuseline.runtime.spi.Route;
import dev.fuseline.runtime.spi.TaskContext;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** What the embedded engine gives the tasks of one subtask. Other threads may read its figures. */
final class SubtaskContext implements TaskContext, Subtask {
    private final ExecutionVertex vertex;
    private final Slot slot;
    private final Orders orders;
    private final Signal input;
    private final Map<Integer, ChannelRoute> routes = new ConcurrentHashMap<>();
    private final Map<String, OperatorMetrics> metrics = new ConcurrentHashMap<>();
    private final Map<String, MemoryAccount> accounts = new ConcurrentHashMap<>();

    SubtaskContext(ExecutionVertex vertex, Slot slot, Orders orders, Signal input) {
        this.vertex = vertex;
        this.slot = slot;
        this.orders = orders;
        this.input = input;
    }

    @Override
    public int index() {
        return vertex.index();
    }

    @Override
    public int parallelism() {
        return vertex.jobVertex().parallelism();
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
        OperatorMetrics found = metrics.get(operator);
        if (found == null) {
            found = new OperatorMetrics(operator);
            metrics.put(operator, found);
        }
        return found;
    }

    @Override
    public Memory memory(String operator) {
        MemoryAccount account = accounts.get(operator);
        if (account == null) {
            account = new MemoryAccount(slot, operator);
            accounts.put(operator, account);
        }
        return account;
    }

    @Override
    public long now() {
        return System.currentTimeMillis();
    }

    @Override
    public void wakeUp() {
        input.raise();
    }

    @Override
    public long durationParameter(String name) {
        return orders.definition.durationParameter(name);
    }

    @Override
    @SuppressWarnings("unchecked") // The processor has checked the parameter against the table.
    public <K, T> Map<K, T> sideTable(String name) {
        return (Map<K, T>) Objects.requireNonNull(orders.connectors).sideTable(name);
    }

    @Override
    public <T> Output.Writer<T> writer(String operator) {
        throw new IllegalStateException("VertexTasks supplies the writers");
    }

    void addRoute(int edge, ChannelRoute route) {
        routes.put(edge, route);
    }

    Collection<ChannelRoute> routes() {
        return routes.values();
    }

    long memoryBytes() {
        long sum = 0;
        for (MemoryAccount account : accounts.values()) {
            sum += account.bytes();
        }
        return sum;
    }

    void releaseMemory() {
        for (MemoryAccount account : accounts.values()) {
            account.release();
        }
    }

    void reportMetrics(List<Metric> out) {
        for (OperatorMetrics operator : metrics.values()) {
            operator.report(out);
        }
    }

    @Override
    public String toString() {
        return "subtask " + index() + " of " + parallelism();
    }
}
