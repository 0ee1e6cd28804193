package dev.fuseline.processor.write.task;

import com.palantir.javapoet.CodeBlock;
import dev.fuseline.processor.model.Argument;
import dev.fuseline.processor.model.JoinSpec;
import dev.fuseline.processor.model.Operator;
import java.util.List;
import java.util.Objects;
import javax.lang.model.type.TypeMirror;

/** An interval join, or a join of all history: a record is paired with those that the other side has kept. */
final class JoinLogic extends OperatorLogic {
    private final JoinSpec join;
    private final KeyCode key;

    JoinLogic(TaskClass task, Emission emission, Operator operator) {
        super(task, emission, operator);
        join = Objects.requireNonNull(operator.join());
        key = KeyCode.of(task.types, operator);
    }

    @Override
    void onRecord(CodeBlock.Builder code, Intake intake) {
        intake.key.findSlot(code, CodeBlock.of("$N", keyHolder()));
        code.addStatement(
                        "$N.add(slot, $L, $L)",
                        side(intake.index),
                        intake.record().code(),
                        intake.storedTime())
                .beginControlFlow("while ($N.nextPartner())", buffers());
        Value own = new Value(intake.copyOfRecord(), intake.record().type());
        invoke(intake.handler())
                .withKey(intake.key)
                .with(Argument.JoinSide.class, side -> side.input() == intake.index ? own : current(side.input()))
                .at(CodeBlock.of("$T.max($L, $N.time())", Math.class, intake.storedTime(), buffers()))
                .write(code);
        code.endControlFlow();
    }

    @Override
    String keyHolder() {
        return key.tableField(task, operator, buffers());
    }

    @Override
    boolean followsTime() {
        return join.within() != null;
    }

    @Override
    CodeBlock onTime(CodeBlock.Builder code) {
        String buffers = buffers();
        if (!isOuter(0) && !isOuter(1)) {
            code.addStatement("$N.nextAlone(watermark)", buffers);
            return WATERMARK;
        }
        code.beginControlFlow("while ($N.nextAlone(watermark))", buffers);
        if (operator.handler(0).takes(Argument.KeyPart.class)) {
            key.declareFromRow(code, CodeBlock.of("$N", keyHolder()), CodeBlock.of("$N.row()", buffers));
        }
        for (int side = 0; side < 2; side++) {
            if (isOuter(side)) {
                reportAlone(code.beginControlFlow("if ($N.hasCurrent())", side(side)), side);
                code.endControlFlow();
            }
        }
        code.endControlFlow();
        return CodeBlock.of("$N.hold(watermark)", buffers);
    }

    private void reportAlone(CodeBlock.Builder code, int alone) {
        invoke(operator.handler(0))
                .withKey(key)
                .with(
                        Argument.JoinSide.class,
                        side -> side.input() == alone ? current(alone) : Value.of(Value.typeOf(side.type()), "null"))
                .at(CodeBlock.of("$N.time()", buffers()))
                .write(code);
    }

    /** Whether the records of a side are reported without a partner, which the other side's parameter allows. */
    private boolean isOuter(int side) {
        return List.of(join.second(), join.first()).get(side) == JoinSpec.Side.NULLABLE;
    }

    private Value current(int side) {
        TypeMirror type = operator.inputs().get(side).type();
        return new Value(task.copy(type, CodeBlock.of("$N.current()", side(side))), Value.boxed(type));
    }

    private String side(int side) {
        TypeMirror type = operator.inputs().get(side).type();
        return task.field(
                name,
                side == 0 ? "first side" : "second side",
                Value.generic(Spi.JOIN_BUFFERS.nestedClass("Side"), Value.boxed(type)),
                "stored($N.side($L, $L, $L))",
                buffers(),
                side,
                isOuter(side),
                task.types.codec(type));
    }

    private String buffers() {
        JoinSpec.Bounds within = join.within();
        CodeBlock buffers = within == null
                ? CodeBlock.of("ofAllHistory($S,$W$L,$W$L)", name, key.keyType(), TaskClass.memory(name))
                : CodeBlock.of(
                        "within($S,$W$L,$W$L,$W$L,$W$L)",
                        name,
                        key.keyType(),
                        TaskClass.millis(within.lower()),
                        TaskClass.millis(within.upper()),
                        TaskClass.memory(name));
        return task.field(name, "buffers", Spi.JOIN_BUFFERS, "$T.$L", Spi.JOIN_BUFFERS, buffers);
    }
}
