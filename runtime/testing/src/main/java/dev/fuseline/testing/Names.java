package dev.fuseline.testing;

import dev.fuseline.plan.Spelling;
import dev.fuseline.plan.StreamEdge;
import dev.fuseline.plan.StreamNode;
import dev.fuseline.runtime.job.ConfiguredJob;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The names that a test may use, so that a misspelt one fails instead of finding nothing. */
final class Names {
    private Names() {}

    static Set<String> of(ConfiguredJob job, StreamNode.Kind... kinds) {
        Set<String> names = new LinkedHashSet<>();
        for (StreamNode node : job.definition().streamGraph().nodes()) {
            if (List.of(kinds).contains(node.kind())) {
                names.add(node.name());
            }
        }
        return names;
    }

    static Set<String> outputs(ConfiguredJob job) {
        Set<String> names = new LinkedHashSet<>();
        for (StreamEdge edge : job.definition().streamGraph().edges()) {
            names.add(edge.outputName());
        }
        names.addAll(of(job, StreamNode.Kind.SINK));
        return names;
    }

    static void require(String what, String name, Collection<String> known) {
        if (!known.contains(name)) {
            throw unknown(what, name, known);
        }
    }

    static IllegalArgumentException unknown(String what, String name, Collection<String> known) {
        String nearest = Spelling.nearest(name, known);
        return new IllegalArgumentException("The pipeline has no " + what + " \"" + name + "\"."
                + (nearest == null ? "" : " Did you mean \"" + nearest + "\"?")
                + (known.isEmpty() ? "" : " It has: " + String.join(", ", known) + "."));
    }
}
