package dev.fuseline.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.fuseline.plan.StreamGraph;
import dev.fuseline.plan.Version;
import dev.fuseline.processor.model.LaunchSpec;
import dev.fuseline.processor.model.PlannedPipeline;
import dev.fuseline.processor.read.Scope;
import dev.fuseline.processor.types.TypeCode;
import dev.fuseline.processor.write.task.TaskWriter;
import java.lang.invoke.MethodHandles;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Writes {@code XJob}, the class that users start a pipeline through. */
final class JobWriter {
    private final Scope scope;
    private final PlannedPipeline planned;
    private final TaskWriter tasks;
    private final TypeCode typeCode;
    private final ClassName pipeline;
    private final ClassName definition;
    private final List<LaunchSpec.NamedDuration> durations;
    private final NameAllocator names = new NameAllocator();

    JobWriter(Scope scope, PlannedPipeline planned, TaskWriter tasks, TypeCode typeCode) {
        this.scope = scope;
        this.planned = planned;
        this.tasks = tasks;
        this.typeCode = typeCode;
        this.pipeline = ClassName.get(planned.model().type());
        this.definition = nested("Definition");
        this.durations = planned.model().launch().durations();
        names.newName("pipelines", this);
        durations.forEach(duration -> names.newName(duration.name(), duration.name()));
    }

    TypeSpec write() {
        TypeSpec.Builder job = TypeSpec.classBuilder(planned.generatedName("Job"))
                .addJavadoc("Starts the pipeline {@code $L}.\n", pipeline.simpleName())
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .build());
        if (!durations.isEmpty()) {
            job.addMethod(ofReadingDurations());
        }
        job.addMethod(of());
        if (planned.model().launch().constructor() != null) {
            MainWriter main = new MainWriter(planned.model(), nested("Main"), definition);
            job.addMethod(main.mainMethod()).addType(main.program());
        }
        return job.addMethod(plan())
                .addType(new DefinitionWriter(planned, tasks, typeCode, parameters()).write(definition))
                .build();
    }

    /** A class in no package cannot be qualified, so a nested class must not hide one. */
    private ClassName nested(String name) {
        boolean hides =
                pipeline.packageName().isEmpty() && scope.mirrors().elements().getTypeElement(name) != null;
        return hides ? nested(name + "_") : planned.generatedName("Job").nestedClass(name);
    }

    /** The supplier of instances, then the durations that annotations name. */
    private List<ParameterSpec> parameters() {
        TypeName supplier =
                ParameterizedTypeName.get(ClassName.get(Supplier.class), WildcardTypeName.subtypeOf(pipeline));
        List<ParameterSpec> parameters = new ArrayList<>();
        parameters.add(ParameterSpec.builder(supplier, "pipelines").build());
        durations.forEach(duration -> parameters.add(ParameterSpec.builder(Duration.class, names.get(duration.name()))
                .build()));
        return parameters;
    }

    private MethodSpec of() {
        CodeBlock arguments = parameters().stream()
                .map(parameter -> CodeBlock.of("$N", parameter))
                .collect(CodeBlock.joining(", "));
        return factory(durations.isEmpty() ? "" : ", and these durations")
                .addParameters(parameters())
                .addStatement("return $T.of(new $T($L))", RuntimeNames.JOBS, definition, arguments)
                .build();
    }

    private MethodSpec ofReadingDurations() {
        MethodSpec.Builder of = factory(", and the durations that one of them holds")
                .addParameter(parameters().get(0));
        List<CodeBlock> arguments = new ArrayList<>(List.of(CodeBlock.of("pipelines")));
        for (LaunchSpec.NamedDuration duration : durations) {
            Element holder = duration.holder();
            if (holder == null) {
                return of.addStatement(
                                "throw $T.unknownDuration($S, $S)",
                                RuntimeNames.COMPILED_JOB,
                                pipeline.simpleName(),
                                duration.name())
                        .build();
            }
            arguments.add(read(holder));
        }
        return of.addStatement("$T pipeline = pipelines.get()", pipeline)
                .addStatement("return of($L)", CodeBlock.join(arguments, ", "))
                .build();
    }

    private CodeBlock read(Element holder) {
        if (holder.getModifiers().contains(Modifier.PRIVATE)) {
            return CodeBlock.of(
                    "$T.privateDuration($T.lookup(), $T.class, $S, pipeline)",
                    RuntimeNames.COMPILED_JOB,
                    MethodHandles.class,
                    pipeline,
                    holder.getSimpleName());
        }
        return CodeBlock.of(
                holder.getKind() == ElementKind.METHOD ? "pipeline.$L()" : "pipeline.$L", holder.getSimpleName());
    }

    /** As visible as the pipeline is. */
    private MethodSpec.Builder factory(String withDurations) {
        MethodSpec.Builder of = MethodSpec.methodBuilder("of")
                .addJavadoc(
                        "Returns a job that takes an instance for each subtask of each operator from {@code pipelines}$L.\n",
                        withDurations)
                .returns(RuntimeNames.JOB);
        boolean visible = true;
        for (Element type = scope.pipeline(); type instanceof TypeElement; type = type.getEnclosingElement()) {
            visible &= type.getModifiers().contains(Modifier.PUBLIC);
        }
        return visible ? of.addModifiers(Modifier.PUBLIC, Modifier.STATIC) : of.addModifiers(Modifier.STATIC);
    }

    private MethodSpec plan() {
        CodeBlock lines = planned.graph().toText().stream()
                .map(line -> CodeBlock.of("$S", line))
                .collect(CodeBlock.joining(",\n"));
        return MethodSpec.methodBuilder("plan")
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                .returns(StreamGraph.class)
                .addStatement(
                        "$T.requireVersion($S, $S)", RuntimeNames.COMPILED_JOB, pipeline.simpleName(), Version.CURRENT)
                .addStatement("return $T.parse(\n$L)", StreamGraph.class, lines)
                .build();
    }
}
