package dev.fuseline.processor.write.task;

import com.palantir.javapoet.CodeBlock;
import dev.fuseline.processor.model.Argument;
import dev.fuseline.processor.model.JoinSpec;
import dev.fuseline.processor.model.Operator;
import java.util.List;
import java.util.Objects;
import javax.lang.model.type.TypeMirror;

/** A window join or a co-group: a window keeps the records of each side, and pairs them when it closes. */
final class WindowJoinCode implements Summary {
    private static final List<String> LISTS = List.of("left", "right");
    private static final List<String> INDEXES = List.of("i", "j");

    private final TaskClass task;
    private final Operator operator;
    private final JoinSpec join;
    private final Columns columns;
    private final List<CodeBlock> sides;

    WindowJoinCode(TaskClass task, Operator operator) {
        this.task = task;
        this.operator = operator;
        join = Objects.requireNonNull(operator.join());
        columns = new Columns(task, operator);
        sides = List.of(
                ObjectAggregates.recordList(task, columns, "first side", type(0)),
                ObjectAggregates.recordList(task, columns, "second side", type(1)));
    }

    @Override
    public Columns columns() {
        return columns;
    }

    @Override
    public void add(CodeBlock.Builder code, Intake intake) {
        code.addStatement(
                "$L.add($L, $L)", sides.get(intake.index), intake.record().code(), intake.storedTime());
    }

    @Override
    public void report(CodeBlock.Builder code, Invocation invocation) {
        if (join.isCoGroup()) {
            invocation.with(Argument.JoinSide.class, this::sortedList).write(code);
            return;
        }
        for (int side = 0; side < 2; side++) {
            code.addStatement(
                    "$T<$T> $L = $L", Spi.RECORD_LIST, Value.boxed(type(side)), LISTS.get(side), sides.get(side));
        }
        // An empty side that may be null takes one turn. Both are never empty.
        for (int side = 0; side < 2; side++) {
            CodeBlock size = CodeBlock.of("$L.size()", LISTS.get(side));
            CodeBlock turns = isNullable(side) ? CodeBlock.of("$T.max(1, $L)", Math.class, size) : size;
            code.beginControlFlow("for (int $1L = 0; $1L < $2L; $1L++)", INDEXES.get(side), turns);
        }
        invocation.with(Argument.JoinSide.class, this::element).write(code);
        code.endControlFlow().endControlFlow();
    }

    private Value sortedList(Argument.JoinSide side) {
        return Value.of(
                Value.typeOf(side.type()),
                "$L.sorted($L)",
                sides.get(side.input()),
                task.types.comparator(type(side.input())));
    }

    private Value element(Argument.JoinSide argument) {
        int side = argument.input();
        String format = isNullable(side) ? "($1L.size() == 0 ? null : $1L.get($2L))" : "$1L.get($2L)";
        return Value.of(Value.boxed(type(side)), format, LISTS.get(side), INDEXES.get(side));
    }

    private boolean isNullable(int side) {
        return (side == 0 ? join.first() : join.second()) == JoinSpec.Side.NULLABLE;
    }

    private TypeMirror type(int side) {
        return operator.inputs().get(side).type();
    }
}
