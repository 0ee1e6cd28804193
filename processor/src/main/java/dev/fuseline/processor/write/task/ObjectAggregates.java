package dev.fuseline.processor.write.task;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.fuseline.processor.model.AggregateFunction;
import dev.fuseline.processor.model.Argument;
import dev.fuseline.processor.model.Operator;
import dev.fuseline.processor.model.WindowSpec;
import dev.fuseline.processor.types.FieldPath;
import java.util.Comparator;
import java.util.List;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/** The aggregates that need an object for each key. */
final class ObjectAggregates {
    private final TaskClass task;
    private final Operator operator;
    private final Columns columns;
    private final Updates updates;
    private final TypeMirror input;

    ObjectAggregates(TaskClass task, Operator operator, Columns columns, Updates updates) {
        this.task = task;
        this.operator = operator;
        this.columns = columns;
        this.updates = updates;
        input = operator.inputs().get(0).type();
    }

    /** Adds an aggregate's column, and gives its value. */
    Value declare(Argument.Aggregate aggregate) {
        return switch (aggregate.function()) {
            case COUNT_DISTINCT ->
                WordAggregates.whole(aggregate, CodeBlock.of("$L.count()", distinct(aggregate.field())));
            case TOP -> Value.of(Value.typeOf(aggregate.type()), "$L.list()", top(aggregate));
            case RECORDS -> new Value(records(), Value.typeOf(aggregate.type()));
            case ACCUMULATOR -> new Value(accumulator(aggregate), Value.typeOf(aggregate.type()));
            default -> reduction(aggregate);
        };
    }

    /** A column that keeps records of a type with their times. */
    static CodeBlock recordList(TaskClass task, Columns columns, String name, TypeMirror type) {
        return columns.object(
                name,
                Value.generic(Spi.RECORD_LIST, Value.boxed(type)),
                CodeBlock.of("$T.type($L)", Spi.RECORD_LIST, task.types.codec(type)));
    }

    private Value reduction(Argument.Aggregate aggregate) {
        FieldPath field = aggregate.field();
        TypeMirror mirror = field.declaredType();
        TypeName type = Value.typeOf(mirror);
        boolean sum = aggregate.function() == AggregateFunction.SUM;
        String function = sum ? "sum" : aggregate.function() == AggregateFunction.MIN ? "least" : "greatest";
        CodeBlock accumulatorType = sum
                ? CodeBlock.of("$1T.<$2T>type($2T::add, $3L)", Spi.REDUCTION, type, task.types.codec(mirror))
                : CodeBlock.of(
                        "$T.<$T>$L($L,$W$L)",
                        Spi.REDUCTION,
                        type,
                        function,
                        totalOrder(mirror),
                        task.types.codec(mirror));
        CodeBlock column = columns.object(
                WordAggregates.label(function, field), Value.generic(Spi.REDUCTION, type), accumulatorType);
        updates.add(
                column,
                field,
                intake -> CodeBlock.of(
                        "$L.add($L)",
                        column,
                        task.copy(mirror, intake.field(field).code())));
        return sum
                ? Value.of(type, "$L.resultOr($T.ZERO)", column, type)
                : WordAggregates.required(aggregate, Value.of(type, "$L.resultOr(null)", column));
    }

    /** The natural order, with its ties (such as 1.0 and 1.00) settled where the fields can be compared. */
    private CodeBlock totalOrder(TypeMirror type) {
        CodeBlock natural = CodeBlock.of("$T.<$T>naturalOrder()", Comparator.class, Value.typeOf(type));
        boolean settled = Value.typeOf(type).equals(TypeName.get(String.class))
                || task.planned.types().orderProblem(type).isPresent();
        return settled ? natural : CodeBlock.of("$L.thenComparing($L)", natural, task.types.comparator(type));
    }

    private CodeBlock distinct(FieldPath field) {
        TypeMirror type = field.declaredType();
        String name = WordAggregates.label("distinct", field);
        boolean primitive = Value.carried(type).isPrimitive();
        CodeBlock column = primitive
                ? columns.object(name, Spi.DISTINCT_WORDS, CodeBlock.of("$T.type()", Spi.DISTINCT_WORDS))
                : columns.object(
                        name,
                        Spi.DISTINCT_OBJECTS,
                        CodeBlock.of("$T.type($L)", Spi.DISTINCT_OBJECTS, task.types.codec(type)));
        updates.add(column, field, intake -> {
            Value value = intake.field(field);
            return primitive
                    ? CodeBlock.of("$L.add($L)", column, value.word())
                    : CodeBlock.of("$L.add($L, $L)", column, task.types.hash(type, value.code()), value.code());
        });
        return column;
    }

    private CodeBlock top(Argument.Aggregate aggregate) {
        FieldPath field = aggregate.field();
        TypeName record = Value.boxed(input);
        boolean ranked = Value.carried(field.declaredType()).isPrimitive();
        CodeBlock order = ranked
                ? task.types.comparator(input)
                : CodeBlock.of(
                        "(($T<$T>) (left, right) -> $L.compareTo($L))$Z.thenComparing($L)",
                        Comparator.class,
                        record,
                        field.readPresent(CodeBlock.of("right")),
                        field.readPresent(CodeBlock.of("left")),
                        task.types.comparator(input));
        CodeBlock column = columns.object(
                WordAggregates.label("top " + aggregate.n(), field),
                Value.generic(Spi.TOP_RECORDS, record),
                CodeBlock.of(
                        "$T.<$T>type($L,$W$L,$W$L)",
                        Spi.TOP_RECORDS,
                        record,
                        aggregate.n(),
                        order,
                        task.types.codec(input)));
        if (ranked) {
            updates.addBlock(column, field, intake -> offer(column, intake, WordAggregates.rank(intake.field(field))));
        } else {
            updates.add(column, field, intake -> CodeBlock.of("$L.add($L, 0)", column, own(intake)));
        }
        return column;
    }

    private CodeBlock offer(CodeBlock top, Intake intake, CodeBlock rank) {
        Value local = Value.variable(Value.generic(Spi.TOP_RECORDS, Value.boxed(input)), task.names.variable("top"));
        return CodeBlock.builder()
                .addStatement(local.declaration(top))
                .beginControlFlow("if ($L.mayTake($L))", local.code(), rank)
                .addStatement("$L.add($L, $L)", local.code(), rebuilt(intake), rank)
                .endControlFlow()
                .build();
    }

    /**
     * A sender's record made anew from its fields. The JIT allocates an object that escapes on any path, so keeping the
     * record itself would cost an allocation for each of the many that are not kept.
     */
    private CodeBlock rebuilt(Intake intake) {
        List<? extends RecordComponentElement> fields = input instanceof DeclaredType declared
                        && declared.getTypeArguments().isEmpty()
                        && declared.asElement() instanceof TypeElement type
                ? type.getRecordComponents()
                : List.of();
        if (fields.isEmpty()
                || !operator.allowsPartialAggregation()
                || !task.planned.types().isImmutable(input)) {
            return own(intake);
        }
        List<CodeBlock> values = fields.stream()
                .map(field -> CodeBlock.of(
                        "$L.$N()", intake.record().code(), field.getSimpleName().toString()))
                .toList();
        return CodeBlock.of("new $T($L)", Value.typeOf(input), Value.arguments(values));
    }

    private CodeBlock records() {
        CodeBlock column = recordList(task, columns, "records", input);
        updates.add(column, null, intake -> CodeBlock.of("$L.add($L, $L)", column, own(intake), intake.storedTime()));
        if (operator.window() == null) {
            return CodeBlock.of("$L.soFar()", column);
        }
        return operator.window() instanceof WindowSpec.Counted
                ? CodeBlock.of("$L.inArrivalOrder()", column)
                : CodeBlock.of("$L.sorted($L)", column, task.types.comparator(input));
    }

    private CodeBlock accumulator(Argument.Aggregate aggregate) {
        TypeName type = Value.typeOf(aggregate.type());
        CodeBlock column = columns.object(
                aggregate.name() + " accumulator",
                type,
                CodeBlock.of(
                        "$1T.<$2T>of($2T::new, $3L)", Spi.ACCUMULATOR_TYPE, type, task.types.codec(aggregate.type())));
        updates.add(
                column,
                null,
                intake -> CodeBlock.of(
                        "$L.add($L)", column, new Value(own(intake), Value.carried(input)).as(Value.boxed(input))));
        return column;
    }

    /** The record for a taker that may keep it. A sole aggregate has it to itself already. */
    private CodeBlock own(Intake intake) {
        boolean sole = operator.aggregates().size() == 1 && !intake.handler().takes(Argument.InputRecord.class);
        return sole ? intake.record().code() : intake.copyOfRecord();
    }
}
