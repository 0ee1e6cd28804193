package dev.fuseline.processor.write.task;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.fuseline.EventTime;
import dev.fuseline.processor.model.DurationSpec;
import dev.fuseline.processor.model.EventTimeSpec;
import dev.fuseline.processor.model.Operator;
import dev.fuseline.processor.model.OperatorOutput;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes the way through an {@code @EventTime}: a record is dated, and diverted if it is late or has no usable time. */
final class EventTimeCode {
    private final TaskClass task;
    private final Emission emission;
    private final Operator operator;
    private final EventTimeSpec spec;

    EventTimeCode(TaskClass task, Emission emission, Operator operator) {
        this.task = task;
        this.emission = emission;
        this.operator = operator;
        spec = Objects.requireNonNull(operator.eventTime());
    }

    static String gate(TaskClass task, Operator operator) {
        EventTimeSpec spec = Objects.requireNonNull(operator.eventTime());
        return task.field(
                operator.name(),
                "gate",
                Spi.EVENT_TIME_GATE,
                "gate($S,$W$L,$W$L,$W$L)",
                operator.name(),
                millis(spec.maxDelay()),
                millis(spec.maxAhead()),
                millis(spec.idleAfter()));
    }

    /** The method that takes the records of the main output. */
    String method(boolean owned) {
        return task.once(operator.name(), "date " + owned, () -> {
            Value record = emission.recordParameter(operator.output(OperatorOutput.MAIN));
            return task.helper("date " + operator.name(), List.of(record), code -> write(code, record.code(), owned));
        });
    }

    private void write(CodeBlock.Builder code, CodeBlock record, boolean owned) {
        String gate = gate(task, operator);
        if (spec.field().mayBeNull()) {
            code.beginControlFlow("if ($L)", spec.field().isNull(record));
            refuse(
                    code,
                    record,
                    CodeBlock.of("$S", "the event time \"" + spec.field().text() + "\" of a record is null"));
        }
        code.addStatement(Value.TIME.declaration(epochMillis(spec.field().readPresent(record))));
        if (spec.maxAhead() != null) {
            code.beginControlFlow("if ($N.isTooFarAhead(time))", gate);
            refuse(code, record, CodeBlock.of("$N.whyTooFarAhead(time)", gate));
        }
        code.beginControlFlow("if ($N.admit(time))", gate);
        emission.emitDated(code, operator, operator.output(OperatorOutput.MAIN), record, Value.TIME.code(), owned);
        OperatorOutput late = operator.output(OperatorOutput.Role.LATE);
        if (late != null) {
            emission.emitDated(code.nextControlFlow("else"), operator, late, record, null, owned);
        } else if (spec.maxDelay() != null && spec.late() != EventTime.Late.DROP) {
            code.nextControlFlow("else")
                    .addStatement("throw new $T($N.whyLate(time))", IllegalStateException.class, gate);
        }
        code.endControlFlow();
    }

    /** Fills and ends a branch. */
    private void refuse(CodeBlock.Builder code, CodeBlock record, CodeBlock reason) {
        OperatorOutput rejected = operator.output(OperatorOutput.Role.REJECTED);
        if (rejected == null) {
            code.addStatement("throw new $T($L)", IllegalStateException.class, reason);
        } else {
            code.addStatement("$T row = $N.rejection($L, $L)", Spi.REJECTED, gate(task, operator), record, reason);
            emission.emitDated(code, operator, rejected, CodeBlock.of("row"), null, true);
            code.addStatement("return");
        }
        code.endControlFlow();
    }

    private CodeBlock epochMillis(CodeBlock field) {
        return switch (spec.kind()) {
            case MILLIS -> field;
            case INSTANT -> CodeBlock.of("$L.toEpochMilli()", field);
            case OFFSET_DATE_TIME, ZONED_DATE_TIME -> CodeBlock.of("$L.toInstant().toEpochMilli()", field);
            case LOCAL_DATE_TIME ->
                spec.zone().equals("UTC")
                        ? CodeBlock.of("$L.toInstant($T.UTC).toEpochMilli()", field, ZoneOffset.class)
                        : CodeBlock.of("$L.atZone($N).toInstant().toEpochMilli()", field, zone());
            case LOCAL_DATE -> CodeBlock.of("$L.atStartOfDay($N).toInstant().toEpochMilli()", field, zone());
        };
    }

    private String zone() {
        return task.field(operator.name(), "zone", ClassName.get(ZoneId.class), "$T.of($S)", ZoneId.class, spec.zone());
    }

    private static CodeBlock millis(@Nullable DurationSpec duration) {
        return duration == null ? CodeBlock.of("$T.UNSET", Spi.EVENT_TIME_GATE) : TaskClass.millis(duration);
    }
}
