package dev.fuseline.processor.plan;

import dev.fuseline.Partition;
import dev.fuseline.plan.ChainEnd;
import dev.fuseline.plan.StreamEdge;
import dev.fuseline.processor.check.TypeRules;
import dev.fuseline.processor.message.Message;
import dev.fuseline.processor.message.Site;
import dev.fuseline.processor.model.PlannedPipeline;
import dev.fuseline.processor.read.Mark;
import dev.fuseline.processor.read.Scope;
import java.util.Objects;
import javax.lang.model.element.ExecutableElement;

/** What an edge must satisfy once parallelisms and chains are known. */
final class EdgeRules {
    private EdgeRules() {}

    static void check(Scope scope, PlannedPipeline planned) {
        TypeRules types = new TypeRules(scope);
        for (StreamEdge edge : planned.graph().edges()) {
            ExecutableElement reader =
                    planned.operator(edge.to()).handler(edge.input()).method();
            if (edge.isForwardMismatch()) {
                Mark partition = Objects.requireNonNull(Mark.find(reader, Partition.class));
                scope.reporter()
                        .reportOnce(
                                partition,
                                partition.site("value"),
                                Message.FORWARD_MISMATCH,
                                edge.to().name(),
                                edge.to().parallelism(),
                                edge.from().name(),
                                edge.from().parallelism());
            }
            ChainEnd end = edge.chainEnd();
            if (end != null) {
                String reason = "it leaves its chain on the way from " + edge.outputName() + " to "
                        + edge.to().name() + " (" + end.explain(edge) + ")";
                types.requireCodec(planned.producer(edge).type(), Site.of(reader), reason);
            }
        }
    }
}
