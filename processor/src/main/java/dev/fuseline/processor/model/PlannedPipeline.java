package dev.fuseline.processor.model;

import com.palantir.javapoet.ClassName;
import dev.fuseline.plan.FusedChain;
import dev.fuseline.plan.StreamEdge;
import dev.fuseline.plan.StreamGraph;
import dev.fuseline.plan.StreamNode;
import dev.fuseline.processor.types.TypeCatalog;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A checked pipeline beside its graph and fused chains, with the look-ups from one to the other. */
public final class PlannedPipeline {
    private final PipelineModel model;
    private final StreamGraph graph;
    private final TypeCatalog types;
    private final Map<String, Operator> operators = new HashMap<>();

    public PlannedPipeline(PipelineModel model, StreamGraph graph, TypeCatalog types) {
        this.model = model;
        this.graph = graph;
        this.types = types;
        model.operators().forEach(operator -> operators.put(operator.name(), operator));
    }

    public PipelineModel model() {
        return model;
    }

    public StreamGraph graph() {
        return graph;
    }

    public TypeCatalog types() {
        return types;
    }

    public List<FusedChain> chains() {
        return graph.chains();
    }

    public Operator operator(String name) {
        return Objects.requireNonNull(operators.get(name), name);
    }

    public Operator operator(StreamNode node) {
        return operator(node.name());
    }

    /** The operators of a chain, the head first and each after the one it reads. */
    public List<Operator> operators(FusedChain chain) {
        return chain.nodes().stream().map(this::operator).toList();
    }

    /** The output that an edge reads. */
    public OperatorOutput producer(StreamEdge edge) {
        return operator(edge.from()).output(edge.output());
    }

    /** The input that an edge feeds. */
    public OperatorInput consumer(StreamEdge edge) {
        return operator(edge.to()).inputs().get(edge.input());
    }

    public List<StreamEdge> inEdges(Operator operator) {
        return graph.node(operator.name()).inEdges();
    }

    /** The edges that read one output of an operator; there is at least one. */
    public List<StreamEdge> outEdges(Operator operator, OperatorOutput output) {
        return graph.node(operator.name()).outEdges().stream()
                .filter(edge -> edge.output().equals(output.name()))
                .toList();
    }

    /**
     * The name of a generated top-level class: that of the pipeline, joined by underscores to those of the classes it
     * is nested in, and then the suffix. Every class but the job takes a suffix that starts with {@code "Job_"}, which
     * keeps it clear of the user's names.
     */
    public ClassName generatedName(String suffix) {
        ClassName pipeline = ClassName.get(model.type());
        return ClassName.get(pipeline.packageName(), String.join("_", pipeline.simpleNames()) + suffix);
    }
}
