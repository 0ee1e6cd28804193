package dev.fuseline.runtime.job;

import dev.fuseline.io.Output;
import dev.fuseline.plan.StreamEdge;
import dev.fuseline.plan.StreamNode;
import dev.fuseline.runtime.sink.SinkPlan;
import dev.fuseline.runtime.source.SourcePlan;
import dev.fuseline.runtime.spi.JobDefinition;
import dev.fuseline.runtime.task.Connectors;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Says what each sink really holds after a crash: its own guarantee, unless a source before it cannot replay. */
public final class Guarantees {
    private Guarantees() {}

    /** One sentence for each source that cannot replay, and one for each sink. */
    public static List<String> of(JobDefinition definition, Connectors connectors) {
        List<String> stateless = definition.sourcesWithoutPosition();
        List<String> sentences = new ArrayList<>();
        List<Set<String>> lossySources = new ArrayList<>();
        for (StreamNode node : definition.streamGraph().nodes()) {
            Set<String> lossy = new TreeSet<>();
            for (StreamEdge edge : node.inEdges()) {
                lossy.addAll(lossySources.get(edge.from().id()));
            }
            lossySources.add(lossy);
            SourcePlan source = connectors.sources().get(node.name());
            if (source != null && !source.replayable()) {
                lossy.add(node.name());
                sentences.add("Source " + node.name() + " (" + source.describe()
                        + ") cannot replay: a crash loses what it has read since the last checkpoint.");
            } else if (stateless.contains(node.name())) {
                lossy.add(node.name());
                sentences.add("Source " + node.name() + " has no @State to keep its position in, so it cannot replay:"
                        + " it does not go back to the checkpoint, and its fields start afresh.");
            }
            if (node.kind() == StreamNode.Kind.SINK) {
                SinkPlan sink = connectors.sinks().get(node.name());
                boolean exact = sink != null && sink.guarantee() == Output.Guarantee.EXACTLY_ONCE;
                sentences.add("Sink " + node.name() + (sink == null ? "" : " (" + sink.describe() + ")") + ": "
                        + words(exact, lossy, stateless));
            }
        }
        return sentences;
    }

    private static String words(boolean exact, Set<String> lossy, List<String> stateless) {
        if (lossy.isEmpty()) {
            return exact ? "exactly once." : "at least once; a crash repeats what it got since the last checkpoint.";
        }
        boolean neverRepeats = exact && Collections.disjoint(lossy, stateless);
        return (neverRepeats ? "at most once" : "a crash may lose or repeat records") + ", because "
                + String.join(" and ", lossy) + " cannot replay.";
    }
}
