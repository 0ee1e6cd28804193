package dev.fuseline.processor.write.task;

import com.palantir.javapoet.CodeBlock;
import dev.fuseline.processor.model.Operator;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** An operator under {@code @InTimeOrder}: records wait for the watermark, and then go to the operator's own logic. */
final class TimeOrderLogic extends OperatorLogic {
    private final OperatorLogic ordered;
    private final List<Intake> waiting = new ArrayList<>();

    TimeOrderLogic(OperatorLogic ordered) {
        super(ordered.task, ordered.emission, ordered.operator);
        this.ordered = ordered;
    }

    @Override
    void onRecord(CodeBlock.Builder code, Intake intake) {
        if (intake.input.isKeyed() || operator.keying() == Operator.Keying.ONE_KEY) {
            waiting.add(intake);
            code.addStatement(
                    "$N.add($L, time, $L)",
                    queue(intake),
                    intake.key.stableHash(),
                    intake.record().code());
        } else {
            ordered.onRecord(code, intake);
        }
    }

    @Override
    boolean followsTime() {
        return true;
    }

    @Override
    CodeBlock onTime(CodeBlock.Builder code) {
        CodeBlock timersDue = CodeBlock.of("$N.timersDueBy(watermark)", order());
        ordered.fireTimers(code, timersDue);
        code.beginControlFlow("while ($N.next(watermark))", order());
        if (waiting.size() == 1) {
            release(code, waiting.get(0));
        } else {
            release(code.beginControlFlow("if ($N.hasCurrent())", queue(waiting.get(0))), waiting.get(0));
            release(code.nextControlFlow("else"), waiting.get(1));
            code.endControlFlow();
        }
        ordered.fireTimers(code, timersDue);
        return ordered.onTime(code.endControlFlow());
    }

    @Override
    @Nullable
    CodeBlock clockDeadline() {
        return ordered.clockDeadline();
    }

    private void release(CodeBlock.Builder code, Intake intake) {
        String method = task.helper(intake.label() + " in order", List.of(intake.record(), Value.TIME), body -> {
            intake.key.declare(body, intake.record().code());
            ordered.onRecord(body, intake);
        });
        code.addStatement("$N($N.current(), $N.time())", method, queue(intake), order());
    }

    private String queue(Intake intake) {
        TypeMirror type = intake.input.type();
        return task.field(
                intake.label(),
                "waiting",
                Value.generic(Spi.TIME_ORDER.nestedClass("Waiting"), Value.boxed(type)),
                "stored($N.input($L,$W$L))",
                order(),
                task.types.comparator(type),
                task.types.codec(type));
    }

    private String order() {
        return task.field(
                name,
                "order",
                Spi.TIME_ORDER,
                "new $T($S,$W$L,$W$L)",
                Spi.TIME_ORDER,
                name,
                KeyCode.of(task.types, operator).keyType(),
                TaskClass.memory(name));
    }
}
