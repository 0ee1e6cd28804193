package dev.fuseline.processor.write.task;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.fuseline.processor.model.Operator;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * The columns that follow the key in an aggregating operator's rows. Checkpoints match them by name. Code that uses a
 * column has the locals {@code table} and {@code slot}, and for a word also {@code at}.
 */
final class Columns {
    /** How the runtime merges a word: the method of {@code Aggregates} that declares it. */
    enum Merge {
        SUM("sum"),
        DOUBLE_SUM("doubleSum"),
        EXTREME("extreme");

        private final String method;

        Merge(String method) {
            this.method = method;
        }
    }

    private record Word(String name, Merge merge) {}

    private record Ref(String name, TypeName type, CodeBlock accumulatorType) {}

    private final TaskClass task;
    private final Operator operator;
    private final KeyCode key;
    private final List<Word> words = new ArrayList<>();
    private final List<Ref> refs = new ArrayList<>();

    Columns(TaskClass task, Operator operator) {
        this.task = task;
        this.operator = operator;
        key = KeyCode.of(task.types, operator);
    }

    /** The array element of a word, which is added if it is new. */
    CodeBlock word(String name, Merge merge) {
        return CodeBlock.of("table.words[at + $L]", key.words() + indexOf(words, new Word(name, merge)));
    }

    /** The accumulator in a column, which is added if it is new. */
    CodeBlock object(String name, TypeName type, CodeBlock accumulatorType) {
        Ref ref = new Ref(name, type, accumulatorType);
        return CodeBlock.of(
                "$N.at(table, slot * table.refsPerRow$L)",
                typeField(ref),
                KeyCode.plus(key.objects() + indexOf(refs, ref)));
    }

    void declareAt(CodeBlock.Builder code) {
        if (!words.isEmpty()) {
            code.addStatement("int at = slot * table.wordsPerRow");
        }
    }

    /** The runtime's {@code Aggregates}. Every column has been added by now. */
    CodeBlock inTask() {
        return build(ref -> CodeBlock.of("$N", typeField(ref)));
    }

    /** The same, for use outside a task. */
    CodeBlock outsideTask() {
        return build(Ref::accumulatorType);
    }

    private CodeBlock build(Function<Ref, CodeBlock> accumulatorType) {
        CodeBlock.Builder code = CodeBlock.builder().add("new $T($L)", Spi.AGGREGATES, key.keyType());
        words.forEach(word -> code.add("$Z.$L($S)", word.merge().method, word.name()));
        refs.forEach(ref -> code.add("$Z.object($S, $L)", ref.name(), accumulatorType.apply(ref)));
        return code.build();
    }

    private String typeField(Ref ref) {
        return task.field(
                operator.name(),
                ref.name() + " column",
                Value.generic(Spi.ACCUMULATOR_TYPE, ref.type()),
                "$L",
                ref.accumulatorType());
    }

    private static <T> int indexOf(List<T> columns, T column) {
        if (!columns.contains(column)) {
            columns.add(column);
        }
        return columns.indexOf(column);
    }
}
