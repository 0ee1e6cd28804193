package dev.fuseline.processor.write.task;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.fuseline.plan.StreamEdge;
import dev.fuseline.processor.model.Operator;
import dev.fuseline.processor.model.OperatorInput;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Writes {@code advance}, which takes the watermark through a chain from its head: each operator fires what is due, and
 * says how far time has come for those that read it. The end of the input is the last watermark.
 */
final class TimeFlow {
    private static final CodeBlock UNTIMED = CodeBlock.of("untimedWatermark()");

    private final TaskClass task;
    private final Map<String, CodeBlock> watermarks = new HashMap<>();
    private final List<CodeBlock> deadlines = new ArrayList<>();

    TimeFlow(TaskClass task) {
        this.task = task;
    }

    /** An operator that sets event time, with the field of its gate. */
    void addGate(Operator operator, String gate) {
        watermarks.put(operator.name(), CodeBlock.of("watermarkOf($N)", gate));
    }

    /** Any other operator, after the one it reads. */
    void add(OperatorLogic logic) {
        CodeBlock watermark = into(logic.operator);
        if (logic.followsTime()) {
            String method = task.names.method("advance " + logic.name);
            task.method(method, logic.name, List.of(Value.variable(TypeName.LONG, "watermark")), code -> {
                        CodeBlock passed = logic.onTime(code);
                        code.addStatement("return $L", passed);
                    })
                    .returns(TypeName.LONG);
            CodeBlock call = CodeBlock.of("$N($L)", method, watermark);
            if (logic.datesResults()) {
                Value passed = Value.variable(TypeName.LONG, task.names.variable(logic.name + " watermark"));
                advance().addStatement(passed.declaration(call));
                watermark = passed.code();
            } else {
                advance().addStatement(call);
            }
        }
        watermarks.put(logic.name, watermark);
        CodeBlock deadline = logic.clockDeadline();
        if (deadline != null) {
            deadlines.add(deadline);
        }
    }

    /** An edge with event time that leaves the chain, after all operators. */
    void addEdge(StreamEdge edge, String end) {
        advance().addStatement("$N.advanceWatermark($L)", end, along(edge));
    }

    void writeClock() {
        if (deadlines.isEmpty()) {
            return;
        }
        task.override("usesClock").returns(TypeName.BOOLEAN).addStatement("return true");
        task.override("advanceClock")
                .returns(TypeName.LONG)
                .addStatement("advanceWatermark(inputWatermark)")
                .addStatement(
                        "return $L",
                        deadlines.stream()
                                .reduce((a, b) -> CodeBlock.of("$T.min($L,$W$L)", Math.class, a, b))
                                .orElseThrow());
    }

    private MethodSpec.Builder advance() {
        return task.step(TaskClass.Step.ADVANCE);
    }

    private CodeBlock into(Operator operator) {
        if (operator.inputs().stream().noneMatch(OperatorInput::timed)) {
            return UNTIMED;
        }
        StreamEdge edge = task.planned.inEdges(operator).get(0);
        return edge.fused() ? along(edge) : CodeBlock.of("inputWatermark");
    }

    private CodeBlock along(StreamEdge edge) {
        return Objects.requireNonNull(watermarks.get(edge.from().name()));
    }
}
