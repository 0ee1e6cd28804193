package dev.fuseline.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.fuseline.plan.OptionText;
import dev.fuseline.plan.StreamGraph;
import dev.fuseline.processor.model.LaunchSpec;
import dev.fuseline.processor.model.PipelineModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes a job's {@code main}, and the class that tells the launcher of its options and calls its constructor. */
final class MainWriter {

    private final LaunchSpec launch;
    private final ClassName pipeline;
    private final ClassName program;
    private final ClassName definition;

    MainWriter(PipelineModel model, ClassName program, ClassName definition) {

        this.launch = model.launch();
        this.pipeline = ClassName.get(model.type());
        this.program = program;
        this.definition = definition;
    }

    MethodSpec mainMethod() {
        return MethodSpec.methodBuilder("main")
                .addJavadoc("Runs the job; {@code --help} lists the options.\n")
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .addParameter(String[].class, "args")
                .addStatement("$T.main(new $T(), args)", RuntimeNames.LAUNCHER, program)
                .build();
    }

    TypeSpec program() {
        return TypeSpec.classBuilder(program)
                .addJavadoc("The options of {@code main}. It is public so that a cluster can load it.\n")
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                .addSuperinterface(RuntimeNames.PROGRAM)
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PUBLIC)
                        .build())
                .addMethod(override("streamGraph", ClassName.get(StreamGraph.class))
                        .addStatement("return plan()")
                        .build())
                .addMethod(parameters())
                .addMethod(define())
                .build();
    }

    private MethodSpec parameters() {
        CodeBlock parameters =
                launch.params().stream().map(MainWriter::parameter).collect(CodeBlock.joining(","));
        return override("parameters", ParameterizedTypeName.get(ClassName.get(List.class), RuntimeNames.PARAMETER))
                .addStatement("return $T.of($L)", List.class, parameters)
                .build();
    }

    private static CodeBlock parameter(LaunchSpec.Option option) {
        CodeBlock.Builder code = CodeBlock.builder().add("\n$T", RuntimeNames.PARAMETER);
        if (option.kind() == OptionText.Type.ENUM) {
            code.add(".ofEnum($S, $T.values())", option.name(), option.element());
        } else {
            code.add(".of($S, $T.$L)", option.name(), OptionText.Type.class, option.kind());
        }
        if (option.list()) {
            code.add(".list()");
        }
        if (option.secret()) {
            code.add(".secret()");
        }
        if (option.defaultValue() != null) {
            code.add(".defaultValue($S)", option.defaultValue());
        }
        if (!option.help().isEmpty()) {
            code.add(".help($S)", option.help());
        }
        return code.build();
    }

    private MethodSpec define() {
        NameAllocator names = new NameAllocator();
        Stream.of("arguments", "pipelines", "e", "java", "dev").forEach(names::newName);
        MethodSpec.Builder define =
                override("define", RuntimeNames.JOB_DEFINITION).addParameter(RuntimeNames.ARGUMENTS, "arguments");
        List<CodeBlock> values = new ArrayList<>();
        for (LaunchSpec.Option option : launch.params()) {
            String local = names.newName(option.name(), option.name());
            TypeName element = TypeName.get(option.element());
            TypeName type = option.list() ? ParameterizedTypeName.get(ClassName.get(List.class), element) : element;
            define.addStatement(
                    "$T $L = arguments.$L($S, $T.class)",
                    type,
                    local,
                    option.list() ? "list" : "get",
                    option.name(),
                    element.box());
            values.add(CodeBlock.of("$L", local));
        }
        List<CodeBlock> arguments = new ArrayList<>(List.of(CodeBlock.of("pipelines")));
        launch.durations().forEach(duration -> arguments.add(CodeBlock.of("$L", names.get(duration.name()))));
        // Not a lambda, whose linking would cost a short job tens of milliseconds.
        TypeName supplier = ParameterizedTypeName.get(ClassName.get(Supplier.class), pipeline);
        TypeSpec factory = TypeSpec.anonymousClassBuilder("")
                .addSuperinterface(supplier)
                .addMethod(construct(values))
                .build();
        return define.addCode("$T pipelines = $L;\n", supplier, factory)
                .addStatement("return new $T($L)", definition, CodeBlock.join(arguments, ", "))
                .build();
    }

    private MethodSpec construct(List<CodeBlock> values) {
        MethodSpec.Builder get = override("get", pipeline);
        CodeBlock construction = CodeBlock.of("return new $T($L)", pipeline, CodeBlock.join(values, ", "));
        if (Objects.requireNonNull(launch.constructor()).getThrownTypes().isEmpty()) {
            return get.addStatement(construction).build();
        }
        return get.beginControlFlow("try")
                .addStatement(construction)
                .nextControlFlow("catch ($T e)", Throwable.class)
                .addStatement("throw $T.unchecked(e)", RuntimeNames.COMPILED_JOB)
                .endControlFlow()
                .build();
    }

    private static MethodSpec.Builder override(String name, TypeName returns) {
        return MethodSpec.methodBuilder(name)
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PUBLIC)
                .returns(returns);
    }
}
