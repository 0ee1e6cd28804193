package dev.fuseline.processor.write.task;

import com.palantir.javapoet.CodeBlock;
import dev.fuseline.processor.model.AggregateFunction;
import dev.fuseline.processor.model.Argument;
import dev.fuseline.processor.model.Operator;
import dev.fuseline.processor.model.WindowSpec;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** An operator's aggregate parameters: how a record updates their columns, and how the columns give their values. */
final class AggregateCode implements Summary {
    private final Columns columns;
    private final Updates updates = new Updates();
    private final WordAggregates words;
    private final Map<String, Value> results = new HashMap<>();

    AggregateCode(TaskClass task, Operator operator) {
        columns = new Columns(task, operator);
        words = new WordAggregates(columns, updates);
        ObjectAggregates objects = new ObjectAggregates(task, operator, columns, updates);
        if (operator.window() instanceof WindowSpec.Counted) {
            records();
        }
        for (Argument.Aggregate aggregate : operator.aggregates()) {
            results.put(aggregate.name(), fitsWords(aggregate) ? words.declare(aggregate) : objects.declare(aggregate));
        }
    }

    @Override
    public Columns columns() {
        return columns;
    }

    /** The word that counts all records. Only a count window is sure to have it. */
    CodeBlock records() {
        return words.countOfRecords();
    }

    @Override
    public void add(CodeBlock.Builder code, Intake intake) {
        columns.declareAt(code);
        updates.write(code, intake);
    }

    @Override
    public void report(CodeBlock.Builder code, Invocation invocation) {
        columns.declareAt(code);
        reportAfterAdding(code, invocation);
    }

    /** As {@link #report}, where the locals of {@link #add} are in scope. */
    void reportAfterAdding(CodeBlock.Builder code, Invocation invocation) {
        invocation
                .with(Argument.Aggregate.class, aggregate -> Objects.requireNonNull(results.get(aggregate.name())))
                .write(code);
    }

    private static boolean fitsWords(Argument.Aggregate aggregate) {
        AggregateFunction function = aggregate.function();
        return switch (function) {
            case COUNT, MEAN -> true;
            case SUM, MIN, MAX ->
                Value.carried(aggregate.field().declaredType()).isPrimitive();
            case COUNT_DISTINCT, TOP, RECORDS, ACCUMULATOR -> false;
        };
    }
}
