package dev.fuseline.processor.write.task;

import com.palantir.javapoet.CodeBlock;
import dev.fuseline.processor.model.Operator;

/** A sink that returns an {@code Output}. */
final class WriterLogic extends OperatorLogic {
    WriterLogic(TaskClass task, Emission emission, Operator operator) {
        super(task, emission, operator);
    }

    @Override
    void onRecord(CodeBlock.Builder code, Intake intake) {
        String replaced = Invocation.replaced(task, operator);
        String writer = task.variable(
                name,
                "writer",
                Value.generic(Spi.WRITER, Value.boxed(intake.handler().valueType())));
        task.step(TaskClass.Step.CONNECT)
                .beginControlFlow("if (!$N)", replaced)
                .addStatement("$N = context.writer($S)", writer, name)
                .endControlFlow();
        code.beginControlFlow("if (!$N)", replaced)
                .addStatement("$N.write($L)", writer, intake.record().code())
                .endControlFlow();
    }
}
