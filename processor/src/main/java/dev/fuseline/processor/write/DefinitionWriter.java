package dev.fuseline.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.fuseline.Metrics;
import dev.fuseline.Subtask;
import dev.fuseline.plan.DurationRange;
import dev.fuseline.plan.FusedChain;
import dev.fuseline.plan.StreamEdge;
import dev.fuseline.processor.model.Argument;
import dev.fuseline.processor.model.Call;
import dev.fuseline.processor.model.DurationSpec;
import dev.fuseline.processor.model.JoinSpec;
import dev.fuseline.processor.model.LaunchSpec;
import dev.fuseline.processor.model.Operator;
import dev.fuseline.processor.model.Operator.Shape;
import dev.fuseline.processor.model.OperatorOutput;
import dev.fuseline.processor.model.PipelineModel;
import dev.fuseline.processor.model.PlannedPipeline;
import dev.fuseline.processor.model.SideTableSpec;
import dev.fuseline.processor.read.Mirrors;
import dev.fuseline.processor.types.TypeCode;
import dev.fuseline.processor.write.task.TaskWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeMirror;

/** Writes the class through which engines make a pipeline's tasks and connectors. */
final class DefinitionWriter {
    private final PlannedPipeline planned;
    private final PipelineModel model;
    private final TaskWriter tasks;
    private final TypeCode typeCode;
    private final List<ParameterSpec> parameters;

    /** The parameters are the supplier of instances, then the model's named durations. */
    DefinitionWriter(PlannedPipeline planned, TaskWriter tasks, TypeCode typeCode, List<ParameterSpec> parameters) {
        this.planned = planned;
        this.model = planned.model();
        this.tasks = tasks;
        this.typeCode = typeCode;
        this.parameters = parameters;
    }

    TypeSpec write(ClassName name) {
        return TypeSpec.classBuilder(name)
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .superclass(RuntimeNames.COMPILED_JOB)
                .addField(parameters.get(0).type(), "pipelines", Modifier.PRIVATE, Modifier.FINAL)
                .addMethod(constructor())
                .addMethods(Stream.of(newTask(), rowLayout(), input(), output(), recordType(), sideTableKey())
                        .flatMap(Optional::stream)
                        .toList())
                .build();
    }

    private MethodSpec constructor() {
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder()
                .addParameters(parameters)
                .addStatement("super(plan())")
                .addStatement("this.pipelines = pipelines");
        List<LaunchSpec.NamedDuration> durations = model.launch().durations();
        for (int i = 0; i < durations.size(); i++) {
            for (LaunchSpec.Use use : durations.get(i).uses()) {
                constructor.addStatement(
                        "addDuration($S, $N, $T.$L, $S)",
                        durations.get(i).name(),
                        parameters.get(i + 1),
                        DurationRange.class,
                        use.range(),
                        use.place());
            }
        }
        model.operators().forEach(operator -> declare(constructor, operator));
        model.sideTables().forEach(table -> constructor.addStatement("addSideTable($S)", table.name()));
        return constructor.build();
    }

    private void declare(MethodSpec.Builder constructor, Operator operator) {
        String name = operator.name();
        if (operator.shape().isSource()) {
            constructor.addStatement(
                    "addSource($S, $T.$L)",
                    name,
                    RuntimeNames.SOURCE_KIND,
                    operator.shape().name().replace("_SOURCE", ""));
            if (operator.shape() == Shape.POLLED_SOURCE && operator.states().isEmpty()) {
                constructor.addStatement("addSourceWithoutPosition($S)", name);
            }
        } else if (operator.shape() == Shape.CONNECTOR_SINK) {
            constructor.addStatement("addConnectorSink($S)", name);
        }
        if (operator.eventTime() != null) {
            DurationSpec maxDelay = operator.eventTime().maxDelay();
            CodeBlock millis =
                    maxDelay == null ? CodeBlock.of("$T.UNSET", RuntimeNames.EVENT_TIME_GATE) : millis(maxDelay);
            constructor.addStatement("addEventTime($S, $L)", name, millis);
        }
        JoinSpec.Bounds within =
                operator.join() == null ? null : operator.join().within();
        if (within != null
                && (within.lower() instanceof DurationSpec.Parameter
                        || within.upper() instanceof DurationSpec.Parameter)) {
            constructor.addStatement(
                    "requireBoundsInOrder($S, $L, $L)", name, millis(within.lower()), millis(within.upper()));
        }
    }

    private static CodeBlock millis(DurationSpec duration) {
        return duration instanceof DurationSpec.Parameter parameter
                ? CodeBlock.of("durationParameter($S)", parameter.name())
                : CodeBlock.of("$LL", ((DurationSpec.Literal) duration).millis());
    }

    private Optional<MethodSpec> newTask() {
        Lookup lookup = new Lookup("newTask", RuntimeNames.FUSED_TASK, TypeName.INT, "chain");
        lookup.method.addParameter(RuntimeNames.TASK_CONTEXT, "context");
        for (FusedChain chain : planned.chains()) {
            lookup.add(
                    CodeBlock.of("$L", chain.id()), CodeBlock.of("new $T(context, pipelines)", tasks.className(chain)));
        }
        return lookup.build();
    }

    private Optional<MethodSpec> rowLayout() {
        Lookup lookup = new Lookup("rowLayout", RuntimeNames.ROW_LAYOUT, TypeName.INT, "edge");
        for (StreamEdge edge : planned.graph().edges()) {
            if (!edge.fused()) {
                lookup.add(CodeBlock.of("$L", edge.id()), tasks.rowLayout(edge));
            }
        }
        return lookup.build();
    }

    private Optional<MethodSpec> input() {
        Map<String, Call> calls = connectors(Shape.CONNECTOR_SOURCE);
        model.sideTables().forEach(table -> calls.put(table.name(), table.call()));
        return connector("input", RuntimeNames.INPUT, calls);
    }

    private Optional<MethodSpec> output() {
        return connector("output", RuntimeNames.OUTPUT, connectors(Shape.CONNECTOR_SINK));
    }

    private Map<String, Call> connectors(Shape shape) {
        Map<String, Call> calls = new LinkedHashMap<>();
        model.operators().stream()
                .filter(operator -> operator.shape() == shape)
                .forEach(operator ->
                        calls.put(operator.name(), operator.handlers().get(0)));
        return calls;
    }

    private Optional<MethodSpec> connector(String methodName, ClassName returns, Map<String, Call> calls) {
        Lookup lookup = new Lookup(methodName, ofAnything(returns), ClassName.get(String.class), "operator");
        lookup.method
                .addParameter(Subtask.class, "subtask")
                .addParameter(Metrics.class, "metrics")
                .addException(Exception.class);
        calls.forEach((name, call) -> {
            CodeBlock target = call.isStatic()
                    ? CodeBlock.of("$T", ClassName.get(call.staticTarget(model.type())))
                    : CodeBlock.of("pipelines.get()");
            String arguments = call.arguments().stream()
                    .map(argument -> argument instanceof Argument.SubtaskInfo ? "subtask" : "metrics")
                    .collect(Collectors.joining(", "));
            lookup.add(
                    CodeBlock.of("$S", name),
                    CodeBlock.of("present(operator, $L.$L($L))", target, call.methodName(), arguments));
            lookup.catchesThrowable |=
                    call.method().getThrownTypes().stream().anyMatch(thrown -> Mirrors.is(thrown, Throwable.class));
        });
        return lookup.build();
    }

    private Optional<MethodSpec> recordType() {
        Map<String, TypeMirror> types = new LinkedHashMap<>();
        for (Operator operator : model.operators()) {
            if (operator.shape().isSource()) {
                types.put(operator.name(), operator.output(OperatorOutput.MAIN).type());
            } else if (operator.shape() == Shape.CONNECTOR_SINK) {
                types.put(operator.name(), operator.handlers().get(0).valueType());
            }
        }
        model.sideTables().forEach(table -> types.put(table.name(), table.call().valueType()));
        Lookup lookup =
                new Lookup("recordType", ofAnything(RuntimeNames.RECORD_TYPE), ClassName.get(String.class), "operator");
        types.forEach((name, type) -> lookup.add(CodeBlock.of("$S", name), typeCode.recordType(type)));
        return lookup.build();
    }

    private Optional<MethodSpec> sideTableKey() {
        Lookup lookup = new Lookup("sideTableKey", ClassName.get(Object.class), ClassName.get(String.class), "table");
        lookup.method.addParameter(Object.class, "row");
        for (SideTableSpec table : model.sideTables()) {
            CodeBlock row = CodeBlock.of(
                    "$T.<$T>cast(row)", RuntimeNames.COMPILED_JOB, table.call().valueType());
            lookup.add(CodeBlock.of("$S", table.name()), table.key().read(row));
        }
        return lookup.build();
    }

    private static TypeName ofAnything(ClassName generic) {
        return ParameterizedTypeName.get(generic, WildcardTypeName.subtypeOf(Object.class));
    }

    /** A method that is one switch over its first parameter. Without cases it is left to the superclass. */
    private static final class Lookup {
        final MethodSpec.Builder method;
        boolean catchesThrowable;
        private final String selector;
        private final Map<CodeBlock, List<CodeBlock>> labelsByResult = new LinkedHashMap<>();

        Lookup(String name, TypeName returns, TypeName selectorType, String selector) {
            this.selector = selector;
            this.method = MethodSpec.methodBuilder(name)
                    .addAnnotation(Override.class)
                    .addModifiers(Modifier.PUBLIC)
                    .returns(returns)
                    .addParameter(selectorType, selector);
        }

        void add(CodeBlock label, CodeBlock result) {
            labelsByResult.computeIfAbsent(result, unused -> new ArrayList<>()).add(label);
        }

        Optional<MethodSpec> build() {
            if (labelsByResult.isEmpty()) {
                return Optional.empty();
            }
            if (catchesThrowable) {
                method.beginControlFlow("try");
            }
            method.beginControlFlow("return switch ($L)", selector);
            labelsByResult.forEach(
                    (result, labels) -> method.addStatement("case $L -> $L", CodeBlock.join(labels, ",$W"), result));
            method.addStatement("default -> throw unknown($L)", selector).addCode("$<};\n");
            if (catchesThrowable) {
                method.nextControlFlow("catch ($T e)", Throwable.class)
                        .addStatement("throw unchecked(e)")
                        .endControlFlow();
            }
            return Optional.of(method.build());
        }
    }
}
