package dev.fuseline.processor.write.task;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.fuseline.processor.model.Call;
import dev.fuseline.processor.model.InFlightSpec;
import dev.fuseline.processor.model.Operator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.type.TypeMirror;

/** An asynchronous map. Its results are emitted on the task's thread, between records and as time passes. */
final class AsyncLogic extends OperatorLogic {
    private final Call call;

    AsyncLogic(TaskClass task, Emission emission, Operator operator) {
        super(task, emission, operator);
        call = operator.handler(0);
    }

    @Override
    void onRecord(CodeBlock.Builder code, Intake intake) {
        awaitWhile(code, CodeBlock.of("$N.isFull()", calls()));
        code.addStatement(
                        "$N.start($L,$W$L,$W$L)",
                        calls(),
                        intake.copyOfRecord(),
                        intake.storedTime(),
                        invoke(call).withRecord(intake).expression())
                .addStatement("$N()", emitting());
        task.step(TaskClass.Step.RESUME).addCode(TaskClass.guarded(name, resume -> callAgain(resume, intake)));
    }

    @Override
    boolean followsTime() {
        return true;
    }

    @Override
    CodeBlock onTime(CodeBlock.Builder code) {
        code.addStatement("$N()", emitting()).addStatement("$N.checkTimeout()", calls());
        awaitWhile(code, CodeBlock.of("ended && !$N.isEmpty()", calls()));
        return datesResults() ? CodeBlock.of("$N.hold(watermark)", calls()) : WATERMARK;
    }

    @Override
    CodeBlock clockDeadline() {
        return CodeBlock.of("$N.clockDeadline()", calls());
    }

    private void awaitWhile(CodeBlock.Builder code, CodeBlock condition) {
        code.beginControlFlow("while ($L)", condition)
                .addStatement("$N.await()", calls())
                .addStatement("$N()", emitting())
                .endControlFlow();
    }

    private void callAgain(CodeBlock.Builder code, Intake intake) {
        code.beginControlFlow("while ($N.nextRestored())", calls())
                .addStatement(intake.record().declaration(CodeBlock.of("$N.input()", calls())));
        if (intake.input.timed()) {
            code.addStatement("long time = $N.time()", calls());
        }
        intake.key.declare(code, intake.record().code());
        code.addStatement("$N($L)", intake.method(), Value.list(intake.parameters()))
                .endControlFlow();
    }

    private String emitting() {
        return task.once(
                name,
                "emit results",
                () -> task.helper("emit " + name + " results", List.of(), code -> {
                    code.beginControlFlow("while ($N.nextResult())", calls());
                    invoke(call)
                            .at(CodeBlock.of("$N.time()", calls()))
                            .emitReturned(code, call.returns(), CodeBlock.of("$N.result()", calls()));
                    code.endControlFlow();
                }));
    }

    private String calls() {
        InFlightSpec limits = Objects.requireNonNull(operator.inFlight());
        TypeMirror input = operator.inputs().get(0).type();
        TypeName value = Value.boxed(call.valueType());
        TypeName result = call.returns() == Call.Returns.STAGE_OF_OPTIONAL
                ? Value.generic(ClassName.get(Optional.class), WildcardTypeName.subtypeOf(value))
                : value;
        return task.field(
                name,
                "calls",
                Value.generic(Spi.ASYNC_CALLS, Value.boxed(input), result),
                "stored(new $T<>($S,$W$L,$W$L,$W$L,$W$L,$Wcontext))",
                Spi.ASYNC_CALLS,
                name,
                limits.max(),
                limits.timeout() == null
                        ? CodeBlock.of("$T.NO_TIMEOUT", Spi.ASYNC_CALLS)
                        : TaskClass.millis(limits.timeout()),
                limits.ordered(),
                task.types.codec(input));
    }
}
