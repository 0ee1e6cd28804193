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
import java.util.Map;
import java.util.stream.Collectors;

/** Counts each operator's records. A count that follows from another, as a map's does, costs no increment. */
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

    /** The field that holds how many records an operator has read. */
    String read(Operator operator) {
        if (operator.shape().isSource()) {
            return "sourceRecords";
        }
        StreamEdge edge = task.planned.inEdges(operator).get(0);
        return task.once(
                operator.name(),
                "count of input",
                () -> edge.fused()
                        ? emitted(task.planned.operator(edge.from()), task.planned.producer(edge))
                        : task.variable(operator.name(), "read", TypeName.LONG));
    }

    void writeReport(FusedChain chain, Senders senders) {
        MethodSpec.Builder report = task.override("reportCounts").addParameter(Spi.RECORD_COUNTS, "counts");
        for (Operator operator : task.planned.operators(chain)) {
            List<String> emitted = operator.outputs().stream()
                    .map(output -> emitted(operator, output))
                    .toList();
            String read = operator.shape().isSource() ? "0" : read(operator);
            report.addStatement("counts.report($S, $L, $L)", operator.name(), read, sum(emitted, ""));
        }
        Map<String, List<String>> partials = chain.outEdges().stream()
                .filter(StreamEdge::partial)
                .collect(Collectors.groupingBy(
                        Senders::partialName,
                        LinkedHashMap::new,
                        Collectors.mapping(senders::end, Collectors.toList())));
        partials.forEach((name, fields) -> report.addStatement(
                "counts.report($S, $L, $L)", name, sum(fields, ".recordsIn()"), sum(fields, ".rowsOut()")));
    }

    private String emitted(Operator operator, OperatorOutput output) {
        return followsInput(operator, output)
                ? read(operator)
                : task.variable(output.qualifiedName(operator.name()), "emitted", TypeName.LONG);
    }

    private static boolean followsInput(Operator operator, OperatorOutput output) {
        if (output.role() != OperatorOutput.Role.MAIN || operator.eventTime() != null) {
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

    private static String sum(List<String> fields, String suffix) {
        return fields.isEmpty() ? "0" : fields.stream().map(field -> field + suffix).collect(Collectors.joining(" + "));
    }
}
