package dev.fuseline.runtime.task;

import dev.fuseline.plan.JobGraph;
import dev.fuseline.plan.StreamNode;
import dev.fuseline.runtime.checkpoint.Restore;
import dev.fuseline.runtime.sink.SinkPlan;
import dev.fuseline.runtime.source.SideTables;
import dev.fuseline.runtime.source.SourceGroup;
import dev.fuseline.runtime.source.SourcePlan;
import dev.fuseline.runtime.spi.JobDefinition;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The sources, connector sinks and side tables of one attempt, as a whole. The job's thread prepares them before the
 * subtasks open, and those only read them.
 */
public final class Connectors implements Predicate<Path> {
    private final JobDefinition definition;
    private final Map<String, SourcePlan> sources = new LinkedHashMap<>();
    private final Map<String, SinkPlan> sinks = new LinkedHashMap<>();
    private final Map<String, Map<?, ?>> sideTables = new HashMap<>();
    private final List<Restore.Claim> claims = new ArrayList<>();

    /** Calls the pipeline's connector methods, and touches nothing outside. */
    public Connectors(JobDefinition definition, JobGraph graph, String jobId, boolean checkpointing) {
        this.definition = definition;
        for (StreamNode node : graph.streamGraph().nodes()) {
            int parallelism = graph.parallelism(node);
            if (node.kind() == StreamNode.Kind.SOURCE) {
                SourcePlan plan = new SourcePlan(definition, node.name(), parallelism, checkpointing);
                sources.put(node.name(), plan);
                if (checkpointing) {
                    claims.add(new Restore.Claim(plan.state(), parallelism));
                }
            } else if (definition.connectorSinks().contains(node.name())) {
                SinkPlan plan = new SinkPlan(definition, node.name(), parallelism, jobId, checkpointing);
                sinks.put(node.name(), plan);
                if (checkpointing) {
                    claims.add(new Restore.Claim(plan.state(), parallelism));
                }
            }
        }
    }

    /** The states of the plans. Each takes the entries of all the subtasks that its operator had. */
    public List<Restore.Claim> claims() {
        return claims;
    }

    /** Lists and shares out the input, loads the side tables and checks the outputs: all that can refuse a launch. */
    public void prepare() {
        SourceGroup group = new SourceGroup();
        for (SourcePlan plan : sources.values()) {
            plan.assign(plan.list());
            plan.join(group);
        }
        for (String table : definition.sideTables()) {
            sideTables.put(table, SideTables.load(definition, table));
        }
        for (SinkPlan plan : sinks.values()) {
            plan.check(this);
        }
    }

    /** Whether the job reads this file. */
    @Override
    public boolean test(Path file) {
        for (SourcePlan plan : sources.values()) {
            if (plan.reads(file)) {
                return true;
            }
        }
        for (String table : definition.sideTables()) {
            if (SideTables.reads(definition, table, file)) {
                return true;
            }
        }
        return false;
    }

    /** Whether every source comes to an end by itself. */
    public boolean areBounded() {
        for (SourcePlan plan : sources.values()) {
            if (!plan.bounded()) {
                return false;
            }
        }
        return true;
    }

    public Map<String, SourcePlan> sources() {
        return sources;
    }

    public Map<String, SinkPlan> sinks() {
        return sinks;
    }

    @Nullable
    SourcePlan source(String operator) {
        return sources.get(operator);
    }

    Map<?, ?> sideTable(String name) {
        return Objects.requireNonNull(sideTables.get(name), name);
    }
}
