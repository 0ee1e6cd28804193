package dev.fuseline.testing;

import dev.fuseline.plan.StreamNode;
import dev.fuseline.runtime.job.ConfiguredJob;
import dev.fuseline.runtime.source.SideTables;
import dev.fuseline.runtime.spi.JobDefinition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What lies outside the job, and so survives a crash: the clock, the inputs and all that was emitted. */
final class World {
    final @Nullable Random races;
    long now;

    private final Set<String> kept;
    private final Map<String, Integer> sequenceCounts;
    private final Map<String, Map<?, ?>> givenTables = new HashMap<>();
    private final Map<String, Script> scripts = new HashMap<>();
    private final Map<String, List<Timestamped<?>>> outputs = new HashMap<>();

    World(DriverSetup setup) {
        races = setup.seed == null ? null : new Random(setup.seed);
        now = setup.clock;
        kept = Set.copyOf(setup.kept);
        sequenceCounts = Map.copyOf(setup.sequences);
        for (Map.Entry<String, Script> table : setup.sideTables.entrySet()) {
            givenTables.put(table.getKey(), SideTables.load(setup.job.definition(), table.getKey(), table.getValue()));
        }
    }

    boolean isKept(String operator) {
        return kept.contains(operator);
    }

    /** The stand-in for each source of a job that is not kept, by the source's name. */
    Map<String, Script> scriptsOf(ConfiguredJob job) {
        Map<String, Script> used = new HashMap<>();
        for (String source : Names.of(job, StreamNode.Kind.SOURCE)) {
            if (!isKept(source)) {
                int sequences = sequenceCounts.getOrDefault(source, 1);
                scripts.putIfAbsent(source, new Script(source, job.definition().recordType(source), sequences));
                used.put(source, scripts.get(source));
            }
        }
        return used;
    }

    Map<?, ?> sideTable(JobDefinition definition, String name) {
        Map<?, ?> given = givenTables.get(name);
        return given != null ? given : SideTables.load(definition, name);
    }

    /** The live list of what has left an output. */
    List<Timestamped<?>> output(String name) {
        return outputs.computeIfAbsent(name, unused -> new ArrayList<>());
    }

    boolean hasOutput(String name) {
        return outputs.containsKey(name);
    }
}
