package dev.fuseline.runtime.spi;

import dev.fuseline.Metrics;
import dev.fuseline.Subtask;
import dev.fuseline.io.Input;
import dev.fuseline.io.Output;
import dev.fuseline.plan.DurationRange;
import dev.fuseline.plan.StreamGraph;
import dev.fuseline.plan.Version;
import dev.fuseline.runtime.JobRefusedException;
import java.lang.invoke.MethodHandles;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What every generated {@link JobDefinition} has in common. A subclass declares its operators in its constructor, and
 * is immutable afterwards.
 */
public abstract class CompiledJob implements JobDefinition {
    private final StreamGraph graph;
    private final Map<String, SourceKind> sources = new HashMap<>();
    private final List<String> sourcesWithoutPosition = new ArrayList<>();
    private final List<String> sideTables = new ArrayList<>();
    private final List<String> connectorSinks = new ArrayList<>();
    private final Map<String, Long> maxDelays = new HashMap<>();
    private final Map<String, Long> durations = new HashMap<>();

    protected CompiledJob(StreamGraph graph) {
        this.graph = graph;
    }

    /** Refuses code from another release of the processor, which may call what this runtime does not have. */
    public static void requireVersion(String pipeline, String processorVersion) {
        if (!processorVersion.equals(Version.CURRENT)) {
            throw new JobRefusedException(pipeline + " was compiled by fuseline-processor " + processorVersion
                    + ", but this is fuseline-runtime " + Version.CURRENT
                    + ". Give both the same version, and compile again.");
        }
    }

    /** The refusal of an embedded job whose pipeline does not keep a duration that its annotations name. */
    public static JobRefusedException unknownDuration(String pipeline, String name) {
        return new JobRefusedException(pipeline + " uses \"${" + name + "}\", but has no field or accessor named "
                + name + " to read it from. Add one, or pass the duration to of(...) after the supplier.");
    }

    /** Reads, once at launch, a duration that a pipeline keeps in a private field. */
    public static Duration privateDuration(MethodHandles.Lookup caller, Class<?> owner, String name, Object pipeline) {
        try {
            return (Duration) MethodHandles.privateLookupIn(owner, caller)
                    .findVarHandle(owner, name, Duration.class)
                    .get(pipeline);
        } catch (ReflectiveOperationException e) {
            JobRefusedException refusal = unknownDuration(owner.getSimpleName(), name);
            refusal.addSuppressed(e);
            throw refusal;
        }
    }

    /** What a user's constructor or connector method threw, for a caller that can declare nothing. */
    public static RuntimeException unchecked(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        return thrown instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(thrown);
    }

    /** A side table's row as its own type, which may be generic. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    public static <T> T cast(Object row) {
        return (T) row;
    }

    @Override
    public final StreamGraph streamGraph() {
        return graph;
    }

    @Override
    public final SourceKind sourceKind(String source) {
        return known(sources, source);
    }

    @Override
    public final List<String> sourcesWithoutPosition() {
        return List.copyOf(sourcesWithoutPosition);
    }

    @Override
    public final List<String> sideTables() {
        return List.copyOf(sideTables);
    }

    @Override
    public final List<String> connectorSinks() {
        return List.copyOf(connectorSinks);
    }

    @Override
    public final Map<String, Long> maxDelays(String source) {
        Map<String, Long> inChain = new LinkedHashMap<>();
        for (String operator : graph.chainOf(graph.node(source)).operators()) {
            Long maxDelay = maxDelays.get(operator);
            if (maxDelay != null) {
                inChain.put(operator, maxDelay);
            }
        }
        return inChain;
    }

    @Override
    public final long durationParameter(String name) {
        return known(durations, name);
    }

    @Override
    public RowLayout rowLayout(int edge) {
        throw unknown(edge);
    }

    @Override
    public Input<?> input(String operator, Subtask subtask, Metrics metrics) throws Exception {
        throw unknown(operator);
    }

    @Override
    public Output<?> output(String operator, Subtask subtask, Metrics metrics) throws Exception {
        throw unknown(operator);
    }

    @Override
    public Object sideTableKey(String table, Object row) {
        throw unknown(table);
    }

    protected final void addSource(String name, SourceKind kind) {
        sources.put(name, kind);
    }

    protected final void addSourceWithoutPosition(String name) {
        sourcesWithoutPosition.add(name);
    }

    protected final void addSideTable(String name) {
        sideTables.add(name);
    }

    protected final void addConnectorSink(String name) {
        connectorSinks.add(name);
    }

    protected final void addEventTime(String operator, long maxDelay) {
        maxDelays.put(operator, maxDelay);
    }

    /** Takes the value of a duration parameter, once for each place that names it, and refuses one out of range. */
    protected final void addDuration(String name, @Nullable Duration value, DurationRange range, String place) {
        if (value == null) {
            throw new JobRefusedException(name + " is " + place + ", so it cannot be null.");
        }
        String expected = range.violation(value);
        if (expected != null) {
            throw new JobRefusedException(name + " is " + place + ", so it must be " + expected + ".");
        }
        durations.put(name, value.toMillis());
    }

    protected final void requireBoundsInOrder(String join, long lower, long upper) {
        if (lower > upper) {
            throw new JobRefusedException("The lower bound of " + join + ", " + DurationRange.text(lower)
                    + ", is above its upper bound, " + DurationRange.text(upper) + ", so no pair would match.");
        }
    }

    protected final <C> C present(String operator, @Nullable C connector) {
        if (connector == null) {
            throw new NullPointerException(operator + "() returned null instead of a connector");
        }
        return connector;
    }

    protected final IllegalArgumentException unknown(Object name) {
        return new IllegalArgumentException(graph.name() + " has no " + name + " of that kind");
    }

    private <V> V known(Map<String, V> values, String name) {
        V value = values.get(name);
        if (value == null) {
            throw unknown(name);
        }
        return value;
    }
}
