package dev.fuseline.processor.write.task;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.fuseline.processor.model.AggregateFunction;
import dev.fuseline.processor.model.Argument;
import dev.fuseline.processor.types.FieldPath;
import dev.fuseline.processor.write.task.Columns.Merge;
import org.jspecify.annotations.Nullable;

/** The aggregates that are made of words: counts, and the sums, means and extremes of primitives. */
final class WordAggregates {
    private final Columns columns;
    private final Updates updates;

    WordAggregates(Columns columns, Updates updates) {
        this.columns = columns;
        this.updates = updates;
    }

    /** Adds an aggregate's columns, and gives its value. */
    Value declare(Argument.Aggregate aggregate) {
        FieldPath field = aggregate.field();
        return switch (aggregate.function()) {
            case COUNT -> whole(aggregate, count(field));
            case SUM ->
                Value.isFloating(Value.carried(field.declaredType()))
                        ? new Value(doubleSum(field), TypeName.DOUBLE)
                        : whole(aggregate, sum(field));
            case MEAN -> orNull(aggregate, Value.of(TypeName.DOUBLE, "($L / $L)", doubleSum(field), count(field)));
            default -> orNull(aggregate, extreme(field, aggregate.function() == AggregateFunction.MIN ? "min" : "max"));
        };
    }

    CodeBlock countOfRecords() {
        return count(null);
    }

    /** A number whose order is that of a primitive's values. */
    static CodeBlock rank(Value value) {
        return Value.isFloating(value.type()) ? CodeBlock.of("$T.rank($L)", Spi.WORDS, value.code()) : value.word();
    }

    /** A {@code long} as the number that the parameter is declared to be. */
    static Value whole(Argument.Aggregate aggregate, CodeBlock number) {
        TypeName declared = Value.carried(aggregate.type());
        return declared.equals(TypeName.INT)
                ? Value.of(declared, "$T.toInt($L)", Spi.WORDS, number)
                : new Value(new Value(number, TypeName.LONG).as(declared), declared);
    }

    /** A value that may be null, which a primitive parameter cannot take. */
    static Value required(Argument.Aggregate aggregate, Value nullable) {
        return Value.typeOf(aggregate.type()).isPrimitive()
                ? Value.of(nullable.type(), "$T.present($L, $S)", Spi.WORDS, nullable.code(), aggregate.name())
                : nullable;
    }

    /** The name of a column. It tells how a primitive is encoded, so that no restore misreads one as another. */
    static String label(String function, FieldPath field) {
        TypeName type = Value.carried(field.declaredType());
        return function + "(" + field.text() + ")" + (type.isPrimitive() ? " " + KeyCode.meaning(type) : "");
    }

    private CodeBlock count(@Nullable FieldPath field) {
        String name = field == null || !field.mayBeNull() ? "count" : "count(" + field.text() + ")";
        CodeBlock word = columns.word(name, Merge.SUM);
        updates.add(word, field, intake -> CodeBlock.of("$L++", word));
        return word;
    }

    private CodeBlock sum(FieldPath field) {
        CodeBlock word = columns.word("sum(" + field.text() + ")", Merge.SUM);
        updates.add(
                word, field, intake -> update(word, "add", intake.field(field).code()));
        return word;
    }

    private CodeBlock doubleSum(FieldPath field) {
        CodeBlock word = columns.word("floating sum(" + field.text() + ")", Merge.DOUBLE_SUM);
        updates.add(word, field, intake -> {
            Value value = intake.field(field);
            return update(
                    word,
                    "addDouble",
                    value.type().isPrimitive() ? value.code() : CodeBlock.of("$L.doubleValue()", value.code()));
        });
        return Value.ofWord(TypeName.DOUBLE, word).code();
    }

    private Value extreme(FieldPath field, String function) {
        CodeBlock word = columns.word(label(function, field), Merge.EXTREME);
        updates.add(word, field, intake -> update(word, function, rank(intake.field(field))));
        TypeName type = Value.carried(field.declaredType());
        CodeBlock rank = CodeBlock.of("$T.$LOf($L)", Spi.WORDS, function, word);
        return Value.isFloating(type)
                ? new Value(
                        Value.of(TypeName.DOUBLE, "$T.ofRank($L)", Spi.WORDS, rank)
                                .as(type),
                        type)
                : Value.ofWord(type, rank);
    }

    private Value orNull(Argument.Aggregate aggregate, Value value) {
        if (!aggregate.field().mayBeNull()) {
            return value;
        }
        TypeName box = value.type().box();
        return required(
                aggregate,
                Value.of(box, "($L == 0 ? null : $T.valueOf($L))", count(aggregate.field()), box, value.code()));
    }

    private static CodeBlock update(CodeBlock word, String method, CodeBlock value) {
        return CodeBlock.of("$1L = $2T.$3L($1L, $4L)", word, Spi.WORDS, method, value);
    }
}
