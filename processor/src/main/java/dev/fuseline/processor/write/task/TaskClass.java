package dev.fuseline.processor.write.task;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.fuseline.processor.model.DurationSpec;
import dev.fuseline.processor.model.PlannedPipeline;
import dev.fuseline.processor.types.TypeCode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeMirror;

/** A task class while it is written. Members appear when they are first asked for, so it has only what it uses. */
final class TaskClass {
    /** The methods of {@code FusedTask} to which several operators may add statements. */
    enum Step {
        CONNECT("connect"),
        RESUME("resume"),
        ADVANCE("advance"),
        EMIT_PARTIALS("emitPartials"),
        SETTLE_COUNTS("settleCounts");

        private final String method;

        Step(String method) {
            this.method = method;
        }
    }

    final PlannedPipeline planned;
    final TypeCode types;
    final Names names = new Names();

    private final TypeSpec.Builder type;
    private final CodeBlock.Builder constructor = CodeBlock.builder();
    private final Map<Step, MethodSpec.Builder> steps = new LinkedHashMap<>();
    private final CodeBlock.Builder beforeEachBatch = CodeBlock.builder();
    private final Map<MethodSpec.Builder, CodeBlock> batchBodies = new LinkedHashMap<>();
    private final List<MethodSpec.Builder> overrides = new ArrayList<>();
    private final List<MethodSpec.Builder> methods = new ArrayList<>();
    private final Map<List<String>, String> members = new HashMap<>();

    TaskClass(PlannedPipeline planned, TypeCode types, ClassName name) {
        this.planned = planned;
        this.types = types;
        type = TypeSpec.classBuilder(name).addModifiers(Modifier.FINAL).superclass(Spi.FUSED_TASK);
    }

    TypeName pipeline() {
        return ClassName.get(planned.model().type());
    }

    /** The final field that plays a role for an operator. */
    String field(String owner, String role, TypeName fieldType, String format, Object... arguments) {
        return once(owner, role, () -> newField(owner + " " + role, fieldType, CodeBlock.of(format, arguments)));
    }

    String newField(String words, TypeName fieldType, CodeBlock initial) {
        String name = names.variable(words);
        type.addField(fieldType, name, Modifier.PRIVATE, Modifier.FINAL);
        constructor.addStatement("$N = $L", name, initial);
        return name;
    }

    /** The field that plays a role for an operator, and changes. */
    String variable(String owner, String role, TypeName fieldType) {
        return once(owner, role, () -> {
            String name = names.variable(owner + " " + role);
            type.addField(fieldType, name, Modifier.PRIVATE);
            return name;
        });
    }

    /** The name of a member that is written when it is first asked for. */
    String once(String owner, String role, Supplier<String> writer) {
        List<String> identity = List.of(owner, role);
        String name = members.get(identity);
        if (name == null) {
            name = writer.get();
            members.put(identity, name);
        }
        return name;
    }

    CodeBlock.Builder constructor() {
        return constructor;
    }

    MethodSpec.Builder step(Step step) {
        return steps.computeIfAbsent(
                step,
                unused -> MethodSpec.methodBuilder(step.method)
                        .addAnnotation(Override.class)
                        .addModifiers(Modifier.PROTECTED));
    }

    MethodSpec.Builder override(String name) {
        MethodSpec.Builder method =
                MethodSpec.methodBuilder(name).addAnnotation(Override.class).addModifiers(Modifier.PUBLIC);
        overrides.add(method);
        return method;
    }

    /** Overrides a method through which a batch of records enters the chain. */
    MethodSpec.Builder overrideForBatch(String name, CodeBlock body) {
        MethodSpec.Builder method = override(name);
        batchBodies.put(method, body);
        return method;
    }

    /** The statements with which those methods start. */
    CodeBlock.Builder beforeEachBatch() {
        return beforeEachBatch;
    }

    /** Adds a private method. Whatever it throws is blamed on an operator, unless one further down threw it. */
    MethodSpec.Builder method(String name, String blamed, List<Value> parameters, Consumer<CodeBlock.Builder> body) {
        return declare(name, parameters).addCode(guarded(blamed, body));
    }

    /** Adds a private method that only the same operator's methods call, and returns its new name. */
    String helper(String words, List<Value> parameters, Consumer<CodeBlock.Builder> body) {
        String name = names.method(words);
        MethodSpec.Builder method = declare(name, parameters).addException(Throwable.class);
        CodeBlock.Builder code = CodeBlock.builder();
        body.accept(code);
        method.addCode(code.build());
        return name;
    }

    private MethodSpec.Builder declare(String name, List<Value> parameters) {
        MethodSpec.Builder method = MethodSpec.methodBuilder(name).addModifiers(Modifier.PRIVATE);
        parameters.forEach(parameter -> method.addParameter(parameter.parameter()));
        methods.add(method);
        return method;
    }

    static CodeBlock guarded(String blamed, Consumer<CodeBlock.Builder> body) {
        CodeBlock.Builder code = CodeBlock.builder().beginControlFlow("try");
        body.accept(code);
        return code.nextControlFlow("catch ($T e)", Throwable.class)
                .addStatement("throw failed($S, e)", blamed)
                .endControlFlow()
                .build();
    }

    /** A copy that shares nothing mutable with the value. */
    CodeBlock copy(TypeMirror valueType, CodeBlock value) {
        return planned.types().isImmutable(valueType) ? value : types.copy(valueType, value);
    }

    static CodeBlock millis(DurationSpec duration) {
        return duration instanceof DurationSpec.Parameter parameter
                ? CodeBlock.of("context.durationParameter($S)", parameter.name())
                : CodeBlock.of("$LL", ((DurationSpec.Literal) duration).millis());
    }

    static CodeBlock memory(String operator) {
        return CodeBlock.of("context.memory($S)", operator);
    }

    private CodeBlock settled(CodeBlock body) {
        if (!steps.containsKey(Step.SETTLE_COUNTS)) {
            return body;
        }
        return CodeBlock.builder()
                .beginControlFlow("try")
                .add(body)
                .nextControlFlow("finally")
                .addStatement("settleCounts()")
                .endControlFlow()
                .build();
    }

    TypeSpec build(CodeBlock javadoc) {
        type.addJavadoc(javadoc)
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(Spi.TASK_CONTEXT, "context")
                        .addParameter(
                                Value.generic(ClassName.get(Supplier.class), WildcardTypeName.subtypeOf(pipeline())),
                                "pipelines")
                        .addStatement("super(context)")
                        .addCode(constructor.build())
                        .build());
        batchBodies.forEach(
                (method, body) -> method.addCode(beforeEachBatch.build()).addCode(settled(body)));
        overrides.forEach(method -> type.addMethod(method.build()));
        steps.values().forEach(method -> type.addMethod(method.build()));
        methods.forEach(method -> type.addMethod(method.build()));
        return type.build();
    }
}
