package dev.fuseline.processor.write.task;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.fuseline.Metrics;
import dev.fuseline.Subtask;
import dev.fuseline.processor.model.Argument;
import dev.fuseline.processor.model.Call;
import dev.fuseline.processor.model.Operator;
import dev.fuseline.processor.model.OperatorOutput;
import dev.fuseline.processor.model.SideTableSpec;
import dev.fuseline.processor.model.StateSpec;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes one call of a user's method, and emits what it returns. It supplies the arguments that any operator may take. */
final class Invocation {
    private final TaskClass task;
    private final Emission emission;
    private final Operator operator;
    private final Call call;
    private final Map<String, Value> arguments = new HashMap<>();
    private @Nullable Value record;
    private @Nullable CodeBlock time;
    private boolean handsOn = true;

    Invocation(TaskClass task, Emission emission, Operator operator, Call call) {
        this.task = task;
        this.emission = emission;
        this.operator = operator;
        this.call = call;
    }

    /** Supplies the arguments of one kind. */
    <A extends Argument> Invocation with(Class<A> kind, Function<A, Value> value) {
        call.arguments(kind).forEach(argument -> arguments.put(argument.name(), value.apply(argument)));
        return this;
    }

    /** Supplies a state, if the method takes it, from the field that holds it for every key. */
    void withState(StateSpec state, String field) {
        for (Argument argument : call.arguments(Argument.StateObject.class)) {
            if (argument.name().equals(state.name())) {
                arguments.put(state.name(), Value.of(Value.typeOf(state.type()), "$N.get()", field));
            }
        }
    }

    Invocation withKey(KeyCode key) {
        return with(Argument.KeyPart.class, part -> key.parts().get(part.index()));
    }

    /** Supplies the record, its key and its time. */
    Invocation withRecord(Intake intake) {
        record = intake.isProjected() ? null : intake.record();
        return withKey(intake.key)
                .with(Argument.InputRecord.class, unused -> intake.record())
                .at(intake.time());
    }

    /** Sets the time of what is emitted, which is also the {@code @Timestamp} unless that is supplied. */
    Invocation at(@Nullable CodeBlock emissionTime) {
        time = emissionTime;
        return this;
    }

    /** Leaves it to the caller to give the local {@code result} to the next operator. */
    Invocation withoutHandingOn() {
        handsOn = false;
        return this;
    }

    static Value timestamp(Argument.Time argument, CodeBlock millis) {
        return argument.instant()
                ? Value.of(ClassName.get(Instant.class), "$T.ofEpochMilli($L)", Instant.class, millis)
                : new Value(millis, TypeName.LONG);
    }

    CodeBlock expression() {
        List<CodeBlock> passed = call.arguments().stream()
                .map(argument -> value(argument).as(Value.typeOf(argument.type())))
                .toList();
        return CodeBlock.of("$L.$N($L)", target(), call.methodName(), Value.arguments(passed));
    }

    void write(CodeBlock.Builder code) {
        if (operator.shape().isSink()) {
            code.beginControlFlow("if (!$N)", replaced(task, operator))
                    .addStatement(expression())
                    .endControlFlow();
            return;
        }
        boolean datesConsumers = call.arguments(Argument.Emitter.class).stream()
                .anyMatch(emitter -> Emission.inheritsTime(operator, operator.output(emitter.output())));
        if (datesConsumers) {
            code.addStatement("$N = $L", emission.timeField(operator), Objects.requireNonNull(time));
        }
        switch (call.returns()) {
            case VOID -> code.addStatement(expression()).add(afterCall());
            case FILTER -> {
                code.addStatement("boolean result = $L", expression()).add(afterCall());
                emitIf(code, "result", Objects.requireNonNull(record).code());
            }
            default -> emitReturned(code, call.returns(), expression());
        }
    }

    /** Emits a value as the method returned it, or as its stage completed. */
    void emitReturned(CodeBlock.Builder code, Call.Returns returns, CodeBlock value) {
        CodeBlock result = CodeBlock.of("result");
        TypeName boxed = Value.boxed(call.valueType());
        switch (returns) {
            case NULLABLE, STAGE_OF_NULLABLE -> code.addStatement("$T result = $L", boxed, value);
            case OPTIONAL, STAGE_OF_OPTIONAL -> code.addStatement("$T result = nonNull($L).orElse(null)", boxed, value);
            default -> {
                String format =
                        Value.typeOf(call.valueType()).isPrimitive() ? "$T result = $L" : "$T result = nonNull($L)";
                code.addStatement(format, Value.carried(call.valueType()), value)
                        .add(afterCall());
                emit(code, result);
                return;
            }
        }
        emitIf(code.add(afterCall()), "result != null", result);
    }

    /** Follows the call, in case the method caught what an operator further down threw. */
    CodeBlock afterCall() {
        return CodeBlock.of(call.takes(Argument.Emitter.class) ? "rethrowFailure();\n" : "");
    }

    /** The field that says whether a test stands in for a sink. */
    static String replaced(TaskClass task, Operator sink) {
        return task.field(sink.name(), "replaced", TypeName.BOOLEAN, "context.isReplaced($S)", sink.name());
    }

    private void emitIf(CodeBlock.Builder code, String condition, CodeBlock value) {
        code.beginControlFlow("if ($L)", condition);
        emit(code, value);
        emission.counters.countDrop(code, operator);
    }

    private void emit(CodeBlock.Builder code, CodeBlock value) {
        OperatorOutput main = operator.output(OperatorOutput.MAIN);
        if (handsOn) {
            emission.emit(code, operator, main, value, time, false);
        } else {
            emission.note(code, operator, main, value, time);
        }
    }

    private CodeBlock target() {
        if (!call.isStatic()) {
            return CodeBlock.of("$N", task.field(operator.name(), "operator", task.pipeline(), "pipelines.get()"));
        }
        return CodeBlock.of(
                "$T", ClassName.get(call.staticTarget(task.planned.model().type())));
    }

    private Value value(Argument argument) {
        Value supplied = arguments.get(argument.name());
        if (supplied != null) {
            return supplied;
        }
        if (argument instanceof Argument.Time timestamp) {
            return timestamp(timestamp, Objects.requireNonNull(time));
        }
        return new Value(standing(argument), Value.typeOf(argument.type()));
    }

    /** An argument that does not depend on the record. */
    private CodeBlock standing(Argument argument) {
        String name = operator.name();
        if (argument instanceof Argument.Emitter emitter) {
            return CodeBlock.of("$N", emission.consumer(operator, emitter));
        } else if (argument instanceof Argument.SubtaskInfo) {
            return CodeBlock.of("$N", task.field("this", "subtask", ClassName.get(Subtask.class), "context.subtask()"));
        } else if (argument instanceof Argument.OperatorMetrics) {
            return CodeBlock.of(
                    "$N", task.field(name, "metrics", ClassName.get(Metrics.class), "context.metrics($S)", name));
        } else if (argument instanceof Argument.Table) {
            return CodeBlock.of("$N", sideTable(argument.name()));
        } else if (argument instanceof Argument.StateObject) {
            return CodeBlock.of("$N.get()", subtaskState(argument.name()));
        }
        throw new IllegalArgumentException(name + " was given nothing for " + argument);
    }

    private String sideTable(String name) {
        return task.once(name, "side table", () -> {
            SideTableSpec table = task.planned.model().sideTables().stream()
                    .filter(each -> each.name().equals(name))
                    .findFirst()
                    .orElseThrow();
            TypeName map = Value.generic(
                    ClassName.get(Map.class),
                    Value.boxed(table.key().type()),
                    Value.boxed(table.call().valueType()));
            String field = task.variable(name, "rows", map);
            task.step(TaskClass.Step.CONNECT).addStatement("$N = context.sideTable($S)", field, name);
            return field;
        });
    }

    private String subtaskState(String name) {
        StateSpec state = operator.states().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        TypeName type = Value.typeOf(state.type());
        return task.field(
                operator.name(),
                name + " state",
                Value.generic(Spi.SUBTASK_STATE, type),
                "stored(new $T<>($S,$W$S,$W$T.Scope.$L,$W$L,$Wnew $T()))",
                Spi.SUBTASK_STATE,
                operator.name(),
                name,
                Spi.STORED_STATE,
                state.broadcast() ? "BROADCAST" : "SUBTASK",
                task.types.codec(state.type()),
                type);
    }
}
