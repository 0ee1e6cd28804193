package dev.fuseline.processor.write.task;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.fuseline.plan.FusedChain;
import dev.fuseline.plan.StreamEdge;
import dev.fuseline.processor.model.Argument;
import dev.fuseline.processor.model.Call;
import dev.fuseline.processor.model.Operator;
import dev.fuseline.processor.model.OperatorOutput;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Counts each operator's records. A map emits what it reads, which costs no increment. A filter counts what it drops,
 * so a record pays once however many filters there are; what it emitted is settled after each batch, because other
 * threads must never see a count fall.
 */
final class Counters {
    private final TaskClass task;

    Counters(TaskClass task) {
        this.task = task;
    }

    void count(CodeBlock.Builder code, Operator operator, OperatorOutput output) {
        if (!followsInput(operator, output)) {
            code.addStatement("$N++", emitted(operator, output));
        }
    }

    /** Ends an {@code if} whose other branch is that of a method that returned nothing to emit. */
    void countDrop(CodeBlock.Builder code, Operator operator) {
        if (followsInput(operator, operator.output(OperatorOutput.MAIN))) {
            code.nextControlFlow("else").addStatement("$N++", dropped(operator));
        }
        code.endControlFlow();
    }

    /** Has each operator's count settled, in the order of the chain. */
    void writeSettlement(FusedChain chain) {
        for (Operator operator : task.planned.operators(chain)) {
            OperatorOutput main = operator.output(OperatorOutput.Role.MAIN);
            if (main != null && followsInput(operator, main) && loses(operator)) {
                CodeBlock.Builder count = CodeBlock.builder().add("$N", read(operator));
                if (drops(operator)) {
                    count.add(" - $N", dropped(operator));
                }
                if (operator.eventTime() != null) {
                    count.add(" - $N.withheld()", EventTimeCode.gate(task, operator));
                }
                task.step(TaskClass.Step.SETTLE_COUNTS).addStatement("$N = $L", emitted(operator, main), count.build());
            }
        }
    }

    /** The field that holds how many records an operator has read. */
    String read(Operator operator) {
        if (operator.shape().isSource()) {
            return "sourceRecords";
        }
        StreamEdge edge = task.planned.inEdges(operator).get(0);
        return task.once(
                operator.name(),
                "count of input",
                () -> edge.fused() ? along(edge) : task.variable(operator.name(), "read", TypeName.LONG));
    }

    /** The field that holds how many records have gone along an edge. */
    String along(StreamEdge edge) {
        return emitted(task.planned.operator(edge.from()), task.planned.producer(edge));
    }

    void writeReport(FusedChain chain, Senders senders) {
        MethodSpec.Builder report = task.override("reportCounts").addParameter(Spi.RECORD_COUNTS, "counts");
        for (Operator operator : task.planned.operators(chain)) {
            report.addStatement(
                    "counts.report($S, $L, $L)",
                    operator.name(),
                    operator.shape().isSource() ? "0" : read(operator),
                    sum(operator.outputs(), output -> emitted(operator, output)));
        }
        chain.outEdges().stream()
                .filter(StreamEdge::partial)
                .collect(Collectors.groupingBy(Senders::partialName, LinkedHashMap::new, Collectors.toList()))
                .forEach((name, edges) -> report.addStatement(
                        "counts.report($S, $L, $L)",
                        name,
                        sum(edges, this::along),
                        sum(edges, edge -> senders.end(edge) + ".rowsOut()")));
    }

    private String emitted(Operator operator, OperatorOutput output) {
        return followsInput(operator, output) && !loses(operator)
                ? read(operator)
                : task.variable(output.qualifiedName(operator.name()), "emitted", TypeName.LONG);
    }

    private String dropped(Operator operator) {
        return task.variable(operator.name(), "dropped", TypeName.LONG);
    }

    /** Whether each record that is read is emitted here at once, or else counted as lost on the way. */
    private static boolean followsInput(Operator operator, OperatorOutput output) {
        if (output.role() != OperatorOutput.Role.MAIN) {
            return false;
        }
        if (operator.shape().isSource()) {
            return operator.outputs().stream().noneMatch(other -> other.role() == OperatorOutput.Role.SIDE);
        }
        return operator.shape() == Operator.Shape.TRANSFORM
                && operator.calls().stream()
                        .noneMatch(call -> call.returns() == Call.Returns.VOID || call.takes(Argument.Emitter.class))
                && operator.calls().size() == operator.inputs().size()
                && operator.window() == null
                && operator.join() == null
                && !operator.inTimeOrder();
    }

    private static boolean loses(Operator operator) {
        return drops(operator) || operator.eventTime() != null;
    }

    private static boolean drops(Operator operator) {
        return !operator.shape().isSource()
                && operator.calls().stream().anyMatch(call -> call.returns() != Call.Returns.VALUE);
    }

    private static <T> String sum(List<T> parts, Function<T, String> count) {
        return parts.isEmpty() ? "0" : parts.stream().map(count).collect(Collectors.joining(" + "));
    }
}
