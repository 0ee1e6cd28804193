package dev.fuseline.processor.plan;

import dev.fuseline.Chain;
import dev.fuseline.plan.Partitioner;
import dev.fuseline.plan.StreamGraph;
import dev.fuseline.plan.StreamNode;
import dev.fuseline.processor.message.Wording;
import dev.fuseline.processor.model.Hints;
import dev.fuseline.processor.model.Operator;
import dev.fuseline.processor.model.OperatorInput;
import dev.fuseline.processor.model.OperatorOutput;
import dev.fuseline.processor.model.PipelineModel;
import dev.fuseline.processor.model.PlannedPipeline;
import dev.fuseline.processor.read.Scope;
import dev.fuseline.processor.types.FieldPath;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Builds a pipeline's StreamGraph, which fuses its chains. */
public final class Planner {
    private Planner() {}

    /** Edges from operators that a mistake kept out of the model are left out. */
    public static PlannedPipeline plan(Scope scope, PipelineModel model) {
        Hints hints = model.hints();
        StreamGraph.Builder graph = StreamGraph.builder(scope.pipelineName())
                .parallelism(parallelism(hints))
                .chaining(hints.chain() != Chain.Mode.DISABLE)
                .group(hints.slotGroup());
        Set<String> pinned = pinned(model.operators());
        Map<String, Operator> added = new HashMap<>();
        for (Operator operator : model.operators()) {
            graph.node(operator.name(), kind(operator.shape()))
                    .parallelism(parallelism(operator.hints()))
                    .chain(chainHint(operator.hints().chain()))
                    .group(operator.hints().slotGroup())
                    .pinned(pinned.contains(operator.name()))
                    .detail(OperatorDetail.of(operator));
            for (int i = 0; i < operator.inputs().size(); i++) {
                addEdges(graph, added, operator, i);
            }
            added.put(operator.name(), operator);
        }
        PlannedPipeline planned = new PlannedPipeline(model, graph.build(), scope.catalog());
        EdgeRules.check(scope, planned);
        return planned;
    }

    private static void addEdges(StreamGraph.Builder graph, Map<String, Operator> added, Operator operator, int index) {
        OperatorInput input = operator.inputs().get(index);
        for (OperatorInput.Upstream upstream : input.from()) {
            Operator producer = added.get(upstream.operator());
            if (producer != null) {
                OperatorOutput output = producer.output(upstream.output());
                graph.edge(producer.name(), operator.name())
                        .output(output.name())
                        .input(index)
                        .partition(partitioner(input))
                        .timed(output.timed())
                        .partial(operator.allowsPartialAggregation())
                        .type(Wording.type(output.type()))
                        .key(input.key().stream().map(FieldPath::text).collect(Collectors.joining(", ")));
            }
        }
    }

    /** The transforms that set event time, and those between them and their sources. */
    private static Set<String> pinned(List<Operator> operators) {
        Set<String> pinned = new HashSet<>();
        for (int i = operators.size() - 1; i >= 0; i--) {
            Operator operator = operators.get(i);
            if (operator.shape().isSource()) {
                pinned.remove(operator.name());
            } else if (operator.eventTime() != null || pinned.contains(operator.name())) {
                pinned.add(operator.name());
                operator.inputs().get(0).from().forEach(upstream -> pinned.add(upstream.operator()));
            }
        }
        return pinned;
    }

    private static int parallelism(Hints hints) {
        return Objects.requireNonNullElse(hints.parallelism(), StreamNode.INHERITED);
    }

    private static StreamNode.Kind kind(Operator.Shape shape) {
        if (shape.isSource()) {
            return StreamNode.Kind.SOURCE;
        }
        return shape.isSink() ? StreamNode.Kind.SINK : StreamNode.Kind.TRANSFORM;
    }

    private static StreamNode.ChainHint chainHint(Chain.@Nullable Mode mode) {
        return mode == null ? StreamNode.ChainHint.AUTO : StreamNode.ChainHint.valueOf(mode.name());
    }

    private static Partitioner partitioner(OperatorInput input) {
        if (input.isKeyed()) {
            return Partitioner.HASH;
        }
        return input.partition() == null
                ? Partitioner.AUTO
                : Partitioner.valueOf(input.partition().name());
    }
}
