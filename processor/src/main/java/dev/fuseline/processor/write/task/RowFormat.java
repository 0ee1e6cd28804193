package dev.fuseline.processor.write.task;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.fuseline.plan.Partitioner;
import dev.fuseline.plan.StreamEdge;
import dev.fuseline.processor.types.FieldPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.type.TypeMirror;

/** How the records of one edge lie in a batch: what the sender stores in each column, and the receiver makes of it. */
final class RowFormat {
    // A record of primitives travels as words, which neither end need allocate. Wider ones are cheaper by reference.
    private static final int MOST_SPREAD_FIELDS = 12;

    private record Ref(TypeMirror type, CodeBlock value) {}

    /** Builds an argument of the receiver's method, once the widths of a row are known. */
    private interface Reading {
        CodeBlock code();
    }

    private final TaskClass task;
    private final Intake intake;
    private final List<CodeBlock> words = new ArrayList<>();
    private final List<Ref> refs = new ArrayList<>();
    private final List<Reading> arguments = new ArrayList<>();

    RowFormat(TaskClass task, StreamEdge edge) {
        this.task = task;
        intake = Intake.of(task, edge);
        KeyCode key = intake.key;
        key.lead().forEach(lead -> arguments.add(word(lead)));
        if (intake.isProjected()) {
            for (int i = 0; key.isHashed() && i < key.parts().size(); i++) {
                arguments.add(column(key.parts().get(i), key.paths().get(i).declaredType()));
            }
            intake.measures().forEach(path -> arguments.add(fieldWord(path)));
        } else {
            arguments.add(record(task.planned.producer(edge).type(), edge.partition() == Partitioner.BROADCAST));
        }
        if (intake.input.timed()) {
            arguments.add(word(Value.TIME));
        }
    }

    CodeBlock layout() {
        List<CodeBlock> columns = new ArrayList<>(List.of(CodeBlock.of("$L", words.size())));
        refs.forEach(ref -> columns.add(task.types.codec(ref.type())));
        return CodeBlock.of("$T.of($L)", Spi.ROW_LAYOUT, Value.arguments(columns));
    }

    /** Appends a row to {@code batch}, from the record, its key and its time. */
    void write(CodeBlock.Builder code) {
        if (words.isEmpty() && refs.isEmpty()) {
            code.addStatement("batch.addRow()");
            return;
        }
        code.addStatement("int row = batch.addRow()");
        for (int i = 0; i < words.size(); i++) {
            code.addStatement("batch.words[$L] = $L", index(words.size(), i), words.get(i));
        }
        for (int i = 0; i < refs.size(); i++) {
            CodeBlock store = CodeBlock.of(
                    "batch.refs[$L] = $L", index(refs.size(), i), refs.get(i).value());
            if (intake.leavesTextBehind()) {
                code.beginControlFlow("if (!$T.isWhole(keyHead))", Spi.TEXT_KEYS)
                        .addStatement(store)
                        .endControlFlow();
            } else {
                code.addStatement(store);
            }
        }
    }

    boolean hasObjects() {
        return !refs.isEmpty();
    }

    boolean hasWords() {
        return !words.isEmpty();
    }

    /** The arguments of the input's method, from {@code row} of {@code batch} and its {@code words}. */
    CodeBlock read() {
        return Value.arguments(arguments.stream().map(Reading::code).toList());
    }

    private Reading record(TypeMirror type, boolean shared) {
        Value record = new Value(intake.record().code(), Value.carried(type));
        Optional<List<FieldPath>> fields =
                task.planned.types().primitiveComponents(type).filter(all -> all.size() <= MOST_SPREAD_FIELDS);
        if (fields.isPresent()) {
            List<Reading> spread = fields.get().stream().map(this::fieldWord).toList();
            return () -> CodeBlock.of(
                    "new $T($L)",
                    record.type(),
                    Value.arguments(spread.stream().map(Reading::code).toList()));
        }
        Reading column = column(record, type);
        return shared ? () -> task.copy(type, column.code()) : column;
    }

    private Reading fieldWord(FieldPath path) {
        Value field = intake.whole().field(path);
        KeyCode key = intake.key;
        boolean isKey = !key.isHashed()
                && key.paths().stream().anyMatch(part -> part.text().equals(path.text()));
        return isKey ? readWord(field.type(), 0) : word(field);
    }

    private Reading column(Value value, TypeMirror type) {
        if (value.type().isPrimitive()) {
            return word(value);
        }
        int column = refs.size();
        refs.add(new Ref(type, value.code()));
        return () -> CodeBlock.of("batch.<$T>ref($L)", value.type(), index(refs.size(), column));
    }

    private Reading word(Value value) {
        words.add(value.word());
        return readWord(value.type(), words.size() - 1);
    }

    private Reading readWord(TypeName type, int column) {
        return () -> Value.ofWord(type, CodeBlock.of("words[$L]", index(words.size(), column)))
                .code();
    }

    private static String index(int width, int column) {
        return (width == 1 ? "row" : "row * " + width) + KeyCode.plus(column);
    }
}
