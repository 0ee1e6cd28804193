package dev.fuseline.processor.write.task;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.fuseline.plan.StreamEdge;
import dev.fuseline.processor.model.Argument;
import dev.fuseline.processor.model.Operator;
import dev.fuseline.processor.model.OperatorOutput;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Writes what happens to a record that an operator emits: it is counted, copied if need be, and handed to each reader. */
final class Emission {
    private final TaskClass task;
    private final Senders senders;
    final Counters counters;

    Emission(TaskClass task, Senders senders, Counters counters) {
        this.task = task;
        this.senders = senders;
        this.counters = counters;
    }

    /**
     * Emits a variable that is not null.
     *
     * @param time present if the output has event time that the operator does not set itself
     * @param owned whether nothing else refers to the record, so that one reader may have it uncopied
     */
    void emit(
            CodeBlock.Builder code,
            Operator operator,
            OperatorOutput output,
            CodeBlock record,
            @Nullable CodeBlock time,
            boolean owned) {
        boolean savesCopy = owned && !task.planned.types().isImmutable(output.type());
        if (operator.eventTime() != null && output.role() == OperatorOutput.Role.MAIN) {
            code.addStatement("$N($L)", new EventTimeCode(task, this, operator).method(savesCopy), record);
        } else {
            emitDated(code, operator, output, record, time, savesCopy);
        }
    }

    /** As {@link #emit}, past any {@code @EventTime}. */
    void emitDated(
            CodeBlock.Builder code,
            Operator operator,
            OperatorOutput output,
            CodeBlock record,
            @Nullable CodeBlock time,
            boolean owned) {
        if (task.planned.outEdges(operator, output).size() == 1) {
            // Inline, because the JIT follows calls only so deep.
            deliver(code, operator, output, record, time, owned);
            return;
        }
        String name = output.qualifiedName(operator.name());
        String method = task.once(name, "emit " + owned, () -> {
            Value parameter = recordParameter(output);
            return task.helper(
                    "emit " + name,
                    output.timed() ? List.of(parameter, Value.TIME) : List.of(parameter),
                    body -> deliver(body, operator, output, parameter.code(), Value.TIME.code(), owned));
        });
        call(code, method, record, output.timed() ? Objects.requireNonNull(time) : null);
    }

    /** The field with the consumer that a method is given. Its records get the time in {@link #timeField}. */
    String consumer(Operator operator, Argument.Emitter emitter) {
        TypeName element = emitter.kind() == Argument.ConsumerKind.OBJECT
                ? Value.boxed(emitter.element())
                : Value.carried(emitter.element());
        TypeName type = switch (emitter.kind()) {
            case OBJECT -> Value.generic(ClassName.get(Consumer.class), element);
            case LONG -> ClassName.get(LongConsumer.class);
            case INT -> ClassName.get(IntConsumer.class);
            case DOUBLE -> ClassName.get(DoubleConsumer.class);
        };
        return task.once(operator.name(), "consumer " + emitter.output() + " " + type, () -> {
            Value record = Value.variable(element, task.names.local("record"));
            MethodSpec accept = MethodSpec.methodBuilder("accept")
                    .addAnnotation(Override.class)
                    .addModifiers(Modifier.PUBLIC)
                    .addParameter(record.parameter())
                    .addCode(TaskClass.guarded(operator.name(), code -> accept(code, operator, emitter, record)))
                    .build();
            TypeSpec consumer = TypeSpec.anonymousClassBuilder("")
                    .addSuperinterface(type)
                    .addMethod(accept)
                    .build();
            return task.newField(operator.name() + " " + emitter.name(), type, CodeBlock.of("$L", consumer));
        });
    }

    /** Whether records on this output take their time from the call that emits them. */
    static boolean inheritsTime(Operator operator, OperatorOutput output) {
        return output.timed() && operator.eventTime() == null;
    }

    String timeField(Operator operator) {
        return task.variable(operator.name(), "time", TypeName.LONG);
    }

    Value recordParameter(OperatorOutput output) {
        return Value.variable(Value.carried(output.type()), task.names.local("record"));
    }

    /** Shows a record to a test. */
    static void observe(CodeBlock.Builder code, String name, CodeBlock copy, @Nullable CodeBlock time) {
        code.beginControlFlow("if (observed)")
                .addStatement(
                        "context.observe($S, $L, $L)",
                        name,
                        copy,
                        time == null ? CodeBlock.of("$T.MIN_VALUE", Long.class) : time)
                .endControlFlow();
    }

    private void accept(CodeBlock.Builder code, Operator operator, Argument.Emitter emitter, Value record) {
        OperatorOutput output = operator.output(emitter.output());
        if (!record.type().isPrimitive()) {
            code.addStatement("nonNull($L)", record.code());
        }
        if (operator.shape().isSource()) {
            code.addStatement("sourceRecords++");
        }
        CodeBlock time = inheritsTime(operator, output) ? CodeBlock.of("$N", timeField(operator)) : null;
        emit(code, operator, output, record.code(), time, false);
    }

    private void deliver(
            CodeBlock.Builder code,
            Operator operator,
            OperatorOutput output,
            CodeBlock record,
            @Nullable CodeBlock time,
            boolean owned) {
        note(code, operator, output, record, time);
        handOn(code, operator, output, record, time, owned);
    }

    /** The first half of emitting: counts the record and shows it to a test. */
    void note(
            CodeBlock.Builder code,
            Operator operator,
            OperatorOutput output,
            CodeBlock record,
            @Nullable CodeBlock time) {
        counters.count(code, operator, output);
        observe(
                code,
                output.qualifiedName(operator.name()),
                task.copy(output.type(), record),
                output.timed() ? time : null);
    }

    /** The second half: gives the record to each reader. */
    void handOn(
            CodeBlock.Builder code,
            Operator operator,
            OperatorOutput output,
            CodeBlock record,
            @Nullable CodeBlock time,
            boolean owned) {
        CodeBlock copy = task.copy(output.type(), record);
        List<StreamEdge> edges = task.planned.outEdges(operator, output);
        for (int i = 0; i < edges.size(); i++) {
            StreamEdge edge = edges.get(i);
            Intake intake = Intake.of(task, edge);
            boolean asItIs = intake.isProjected() || (owned && i == edges.size() - 1);
            call(
                    code,
                    edge.fused() ? intake.method() : senders.method(edge),
                    asItIs ? record : copy,
                    intake.input.timed() ? Objects.requireNonNull(time) : null);
        }
    }

    private static void call(CodeBlock.Builder code, String method, CodeBlock record, @Nullable CodeBlock time) {
        List<CodeBlock> arguments = new ArrayList<>(List.of(record));
        if (time != null) {
            arguments.add(time);
        }
        code.addStatement("$N($L)", method, Value.arguments(arguments));
    }
}
