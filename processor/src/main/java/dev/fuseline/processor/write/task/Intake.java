package dev.fuseline.processor.write.task;

import com.palantir.javapoet.CodeBlock;
import dev.fuseline.plan.StreamEdge;
import dev.fuseline.processor.model.Argument;
import dev.fuseline.processor.model.Call;
import dev.fuseline.processor.model.Operator;
import dev.fuseline.processor.model.OperatorInput;
import dev.fuseline.processor.types.FieldPath;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the code for one input of an operator has of each record, as locals. Where the operator needs only the key and
 * some numbers, the record is projected: it never crosses the edge, so its sender need not even allocate it.
 */
final class Intake {
    final Operator operator;
    final int index;
    final OperatorInput input;
    final KeyCode key;

    private final TaskClass task;
    private final boolean projected;

    private Intake(TaskClass task, Operator operator, int index, boolean mayProject) {
        this.task = task;
        this.operator = operator;
        this.index = index;
        input = operator.inputs().get(index);
        key = new KeyCode(task.types, input.key());
        projected = mayProject && !needsRecord();
    }

    /** What the input's own method takes. */
    static Intake of(TaskClass task, Operator operator, int index) {
        return new Intake(
                task, operator, index, task.planned.inEdges(operator).stream().noneMatch(StreamEdge::fused));
    }

    static Intake of(TaskClass task, StreamEdge edge) {
        return of(task, task.planned.operator(edge.to()), edge.input());
    }

    /** The same input where the whole record is at hand. */
    Intake whole() {
        return new Intake(task, operator, index, false);
    }

    boolean isProjected() {
        return projected;
    }

    /** Whether {@code key} is null where its words say it all, until {@link #recoverKey}. */
    boolean leavesTextBehind() {
        boolean hasTable =
                operator.window() != null || !operator.aggregates().isEmpty() || MethodLogic.isScoped(operator);
        return projected && key.isText() && hasTable;
    }

    /** Follows the search for the key's slot, if the key is to be passed to the user's method. */
    void recoverKey(CodeBlock.Builder code) {
        if (leavesTextBehind() && handler().takes(Argument.KeyPart.class)) {
            code.addStatement("key = table.ref(slot * table.refsPerRow)");
        }
    }

    Call handler() {
        return operator.handler(index);
    }

    /** The name of the method that takes the input's records. */
    String method() {
        return task.once(operator.name(), "method " + index, () -> task.names.method(label()));
    }

    /** Words that tell this input from any other of the chain. */
    String label() {
        return operator.name() + (operator.inputs().size() == 1 ? "" : index == 0 ? " first" : " second");
    }

    /** The parameters of {@link #method}. */
    List<Value> parameters() {
        List<Value> parameters = new ArrayList<>(key.lead());
        if (projected) {
            parameters.addAll(key.isHashed() ? key.parts() : List.of());
            measures().forEach(path -> parameters.add(field(path)));
        } else {
            parameters.add(record());
        }
        if (input.timed()) {
            parameters.add(Value.TIME);
        }
        return parameters;
    }

    Value record() {
        String name = handler().arguments().stream()
                .filter(argument -> argument instanceof Argument.InputRecord
                        || (argument instanceof Argument.JoinSide side && side.input() == index))
                .map(Argument::name)
                .findFirst()
                .orElse("record");
        return Value.variable(Value.carried(input.type()), task.names.local(name));
    }

    CodeBlock copyOfRecord() {
        return task.copy(input.type(), record().code());
    }

    /** A field that is not null. Its type is primitive if the field's is a box. */
    Value field(FieldPath path) {
        return projected
                ? Value.variable(
                        Value.carried(path.declaredType()),
                        task.names.local(path.text().isEmpty() ? "record" : path.text()))
                : new Value(path.readPresent(record().code()), Value.carried(path.declaredType()));
    }

    /** The fields that a projected record brings, each once. */
    List<FieldPath> measures() {
        Map<String, FieldPath> measures = new LinkedHashMap<>();
        for (Argument.Aggregate aggregate : handler().arguments(Argument.Aggregate.class)) {
            switch (aggregate.function()) {
                case COUNT -> {}
                default -> measures.putIfAbsent(aggregate.field().text(), aggregate.field());
            }
        }
        return List.copyOf(measures.values());
    }

    @Nullable
    CodeBlock time() {
        return input.timed() ? Value.TIME.code() : null;
    }

    /** The time to store beside the record, which is the same for all records that have none. */
    CodeBlock storedTime() {
        return input.timed() ? Value.TIME.code() : CodeBlock.of("0");
    }

    private boolean needsRecord() {
        return handler().takes(Argument.InputRecord.class)
                || operator.join() != null
                || operator.inTimeOrder()
                || operator.shape() == Operator.Shape.ASYNC
                || operator.shape() == Operator.Shape.CONNECTOR_SINK
                || !handler().arguments(Argument.Aggregate.class).stream().allMatch(Intake::needsOnlyANumber);
    }

    private static boolean needsOnlyANumber(Argument.Aggregate aggregate) {
        FieldPath field = aggregate.field();
        return switch (aggregate.function()) {
            case TOP, RECORDS, ACCUMULATOR -> false;
            case COUNT -> !field.mayBeNull();
            default -> !field.mayBeNull() && Value.carried(field.declaredType()).isPrimitive();
        };
    }
}
