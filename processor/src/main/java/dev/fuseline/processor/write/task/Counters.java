package dev.fuseline.processor.write.task;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.fuseline.plan.FusedChain;
import dev.fuseline.plan.StreamEdge;
import dev.fuseline.processor.model.Call;
import dev.fuseline.processor.model.Operator;
import dev.fuseline.processor.model.OperatorOutput;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Counts each operator's records. A count that follows from another, as a map's does, costs no increment. */
final class Counters {
    private final TaskClass task;

    Counters(TaskClass task) {
        this.task = task;
    }

    void count(CodeBlock.Builder code, Operator operator, OperatorOutput output) {
        if (!followsInput(operator, output)) {
            code.addStatement("$L++", emitted(operator, output));
        }
    }

    /** How many records an operator has read: a field, if it is the head of its chain. */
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

    /** How many records have gone along an edge. */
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
        if (!followsInput(operator, output)) {
            return task.variable(output.qualifiedName(operator.name()), "emitted", TypeName.LONG);
        }
        return operator.eventTime() == null
                ? read(operator)
                : read(operator) + " - " + EventTimeCode.gate(task, operator) + ".withheld()";
    }

    private static boolean followsInput(Operator operator, OperatorOutput output) {
        if (output.role() != OperatorOutput.Role.MAIN) {
            return false;
        }
        if (operator.shape().isSource()) {
            return operator.outputs().stream().noneMatch(other -> other.role() == OperatorOutput.Role.SIDE);
        }
        return operator.calls().stream().allMatch(call -> call.returns() == Call.Returns.VALUE)
                && operator.calls().size() == operator.inputs().size()
                && operator.window() == null
                && operator.join() == null
                && !operator.inTimeOrder();
    }

    private static <T> String sum(List<T> parts, Function<T, String> count) {
        return parts.isEmpty() ? "0" : parts.stream().map(count).collect(Collectors.joining(" + "));
    }
}
