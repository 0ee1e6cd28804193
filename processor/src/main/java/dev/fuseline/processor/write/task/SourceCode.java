package dev.fuseline.processor.write.task;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.fuseline.processor.model.Operator;
import dev.fuseline.processor.model.OperatorOutput;
import java.util.Iterator;

/** Writes the methods through which an engine drives the source at the head of a chain. */
final class SourceCode {
    private static final TypeName ANYTHING = WildcardTypeName.subtypeOf(Object.class);

    private final TaskClass task;
    private final Emission emission;
    private final Operator source;

    SourceCode(TaskClass task, Emission emission, Operator source) {
        this.task = task;
        this.emission = emission;
        this.source = source;
    }

    void write() {
        Invocation invocation =
                new Invocation(task, emission, source, source.handlers().get(0));
        if (source.shape() == Operator.Shape.POLLED_SOURCE) {
            writePoll(invocation);
        } else if (source.shape() == Operator.Shape.ITERABLE_SOURCE) {
            writeIterate(invocation);
        }
        writeRead();
        OperatorOutput rejected = source.output(OperatorOutput.Role.REJECTED);
        if (rejected != null) {
            CodeBlock body = TaskClass.guarded(
                    source.name(), code -> emission.emit(code, source, rejected, CodeBlock.of("row"), null, true));
            task.overrideForBatch("reject", body).addParameter(Spi.REJECTED, "row");
        }
    }

    private void writePoll(Invocation invocation) {
        CodeBlock body = TaskClass.guarded(
                source.name(),
                code -> code.addStatement("long before = sourceRecords")
                        .beginControlFlow("for (int call = 0; call < maxCalls; call++)")
                        .addStatement("long last = sourceRecords")
                        .addStatement("boolean more = $L", invocation.expression())
                        .add(invocation.afterCall())
                        .beginControlFlow("if (!more || sourceRecords == last || sourceRecords - before >= maxCalls)")
                        .addStatement("return more")
                        .endControlFlow()
                        .endControlFlow()
                        .addStatement("return true"));
        task.overrideForBatch("poll", body).returns(TypeName.BOOLEAN).addParameter(TypeName.INT, "maxCalls");
    }

    private void writeIterate(Invocation invocation) {
        task.override("iterate")
                .returns(Value.generic(ClassName.get(Iterator.class), ANYTHING))
                .addCode(TaskClass.guarded(
                        source.name(),
                        code -> code.addStatement(
                                "return iteratorOf($S, $L)", source.name(), invocation.expression())));
    }

    private void writeRead() {
        OperatorOutput output = source.output(OperatorOutput.MAIN);
        Value record = emission.recordParameter(output);
        CodeBlock.Builder read =
                CodeBlock.builder().addStatement("int size = chunk.size()").addStatement("sourceRecords += size");
        if (record.type().equals(TypeName.LONG)) {
            read.addStatement("long[] longs = chunk.longs()");
        }
        CodeBlock element = CodeBlock.of(
                "$T.<$T>typed(chunk).get(i)", Spi.FUSED_TASK, record.type().box());
        CodeBlock next =
                record.type().equals(TypeName.LONG) ? CodeBlock.of("longs != null ? longs[i] : $L", element) : element;
        read.add(TaskClass.guarded(source.name(), code -> {
            code.beginControlFlow("for (int i = 0; i < size; i++)").addStatement(record.declaration(next));
            emission.emit(code, source, output, record.code(), null, true);
            code.endControlFlow();
        }));
        task.overrideForBatch("read", read.build()).addParameter(Value.generic(Spi.CHUNK, ANYTHING), "chunk");
    }
}
