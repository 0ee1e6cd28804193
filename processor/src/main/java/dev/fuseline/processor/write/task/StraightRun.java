package dev.fuseline.processor.write.task;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.fuseline.plan.StreamEdge;
import dev.fuseline.processor.model.Argument;
import dev.fuseline.processor.model.Call;
import dev.fuseline.processor.model.Operator;
import dev.fuseline.processor.model.OperatorOutput;
import java.util.ArrayList;
import java.util.List;

/**
 * Maps and filters that follow each other, which one method calls in turn. If each called the next instead, a long
 * chain would pass the depth to which the JIT inlines, and its records would have to be allocated.
 */
final class StraightRun {
    // Keeps the method under the 325 bytes up to which HotSpot inlines a hot one.
    private static final int MOST_STEPS = 24;

    private final TaskClass task;
    private final Emission emission;
    private final List<Operator> steps = new ArrayList<>();

    /** The longest run that starts with an operator. */
    StraightRun(TaskClass task, Emission emission, Operator first) {
        this.task = task;
        this.emission = emission;
        Operator next = first;
        while (steps.size() < MOST_STEPS && isStep(next)) {
            steps.add(next);
            List<StreamEdge> edges = task.planned.outEdges(next, main(next));
            if (edges.size() > 1) {
                break;
            }
            next = task.planned.operator(edges.get(0).to());
        }
    }

    List<Operator> steps() {
        return steps;
    }

    void write() {
        Intake entry = Intake.of(task, steps.get(0), 0);
        task.method(entry.method(), entry.operator.name(), entry.parameters(), code -> {
            CodeBlock record = entry.record().code();
            for (int i = 0; i < steps.size(); i++) {
                record = callStep(code, steps.get(i), i == 0 ? record : passOn(code, steps.get(i - 1), record));
            }
            Operator last = steps.get(steps.size() - 1);
            emission.handOn(code, last, main(last), record, entry.time(), false);
        });
    }

    private boolean isStep(Operator operator) {
        Call call = operator.handlers().get(0);
        return operator.shape() == Operator.Shape.TRANSFORM
                && task.planned.inEdges(operator).get(0).fused()
                && operator.keying() == Operator.Keying.NONE
                && operator.eventTime() == null
                && call.returns() != Call.Returns.VOID
                && !call.takes(Argument.Emitter.class);
    }

    /** The next step's own copy of a record, if it needs one. */
    private CodeBlock passOn(CodeBlock.Builder code, Operator from, CodeBlock record) {
        OperatorOutput output = main(from);
        if (task.planned.types().isImmutable(output.type())) {
            return record;
        }
        Value copy = Value.variable(Value.carried(output.type()), task.names.variable(from.name() + " copy"));
        code.addStatement(copy.declaration(task.copy(output.type(), record)));
        return copy.code();
    }

    /** Gives the variable with the step's result. The run ends where there is none. */
    private CodeBlock callStep(CodeBlock.Builder code, Operator step, CodeBlock record) {
        Intake intake = Intake.of(task, step, 0);
        Call call = intake.handler();
        TypeName type = switch (call.returns()) {
            case FILTER -> TypeName.BOOLEAN;
            case VALUE -> Value.carried(call.valueType());
            default -> Value.boxed(call.valueType());
        };
        String method = task.names.method("call " + step.name());
        task.method(method, step.name(), intake.parameters(), body -> {
                    new Invocation(task, emission, step, call)
                            .withRecord(intake)
                            .withoutHandingOn()
                            .write(body);
                    body.addStatement("return result");
                })
                .returns(type);
        CodeBlock invocation = CodeBlock.of("$N($L$L)", method, record, intake.input.timed() ? ", time" : "");
        if (call.returns() == Call.Returns.FILTER) {
            returnIf(code, CodeBlock.of("!$L", invocation));
            return record;
        }
        Value result = Value.variable(type, task.names.variable(step.name()));
        code.addStatement(result.declaration(invocation));
        if (call.returns() != Call.Returns.VALUE) {
            returnIf(code, CodeBlock.of("$L == null", result.code()));
        }
        return result.code();
    }

    private static void returnIf(CodeBlock.Builder code, CodeBlock condition) {
        code.beginControlFlow("if ($L)", condition).addStatement("return").endControlFlow();
    }

    private static OperatorOutput main(Operator operator) {
        return operator.output(OperatorOutput.MAIN);
    }
}
