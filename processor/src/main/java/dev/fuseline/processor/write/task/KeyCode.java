package dev.fuseline.processor.write.task;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.fuseline.processor.model.Operator;
import dev.fuseline.processor.model.OperatorInput;
import dev.fuseline.processor.types.FieldPath;
import dev.fuseline.processor.types.TypeCode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A key in generated code: a local for each part, and {@code hash} unless it is one primitive. In a row it lies as the
 * runtime's {@code KeyType} says. A key without parts is the one that all records share.
 */
final class KeyCode {
    static final Value HASH = Value.variable(TypeName.INT, "hash");

    private static final List<Value> TEXT_WORDS =
            List.of(Value.variable(TypeName.LONG, "keyHead"), Value.variable(TypeName.LONG, "keyTail"));

    private final TypeCode types;
    private final List<FieldPath> paths;
    private final List<Value> parts;
    private final String label;

    KeyCode(TypeCode types, List<FieldPath> paths) {
        this(types, paths, label(paths));
    }

    private KeyCode(TypeCode types, List<FieldPath> paths, String label) {
        this.types = types;
        this.label = label;
        this.paths = paths;
        parts = IntStream.range(0, paths.size())
                .mapToObj(i -> Value.variable(
                        Value.carried(paths.get(i).declaredType()), paths.size() == 1 ? "key" : "key" + i))
                .toList();
    }

    /** The key that an operator's keyed inputs have in common. */
    static KeyCode of(TypeCode types, Operator operator) {
        List<List<FieldPath>> keys = operator.inputs().stream()
                .filter(OperatorInput::isKeyed)
                .map(OperatorInput::key)
                .toList();
        String label = keys.stream().map(KeyCode::label).distinct().collect(Collectors.joining(" = "));
        return new KeyCode(types, keys.isEmpty() ? List.of() : keys.get(0), label);
    }

    /** Checkpoints hold this, so that state is never restored under another field of the same type. */
    private static String label(List<FieldPath> paths) {
        return paths.stream()
                .map(path -> path.text().isEmpty() ? "the record" : path.text())
                .collect(Collectors.joining(", "));
    }

    List<Value> parts() {
        return parts;
    }

    List<FieldPath> paths() {
        return paths;
    }

    boolean isHashed() {
        return parts.size() > 1 || objects() > 0;
    }

    boolean isText() {
        return parts.size() == 1 && parts.get(0).type().equals(TypeName.get(String.class));
    }

    int words() {
        return isText() ? 1 + TEXT_WORDS.size() : isHashed() ? 1 + parts.size() - objects() : 1;
    }

    int objects() {
        return (int) parts.stream().filter(part -> !part.type().isPrimitive()).count();
    }

    /** What stands for the key in a row's first words: nothing, the key itself, its hash, or a string's two words. */
    List<Value> lead() {
        return isText() ? TEXT_WORDS : isHashed() ? List.of(HASH) : parts;
    }

    CodeBlock stableHash() {
        if (isText()) {
            return CodeBlock.of("$T.hash(keyHead, keyTail)", Spi.TEXT_KEYS);
        }
        return isHashed() ? HASH.code() : parts.isEmpty() ? CodeBlock.of("0") : hashOf(0);
    }

    /** Declares the locals from a record whose key nothing has checked yet. */
    void declare(CodeBlock.Builder code, CodeBlock record) {
        for (int i = 0; i < parts.size(); i++) {
            FieldPath path = paths.get(i);
            CodeBlock read = path.mayBeNull()
                    ? CodeBlock.of("$T.notNull($L, $S)", Spi.KEY_TYPE, path.read(record), path.text())
                    : path.read(record);
            code.addStatement(parts.get(i).declaration(read));
        }
        if (isText()) {
            code.addStatement("long keyTail = $T.tail(key)", Spi.TEXT_KEYS)
                    .addStatement("long keyHead = $T.head(key, keyTail)", Spi.TEXT_KEYS);
        } else if (isHashed()) {
            code.addStatement(HASH.declaration(hashOf(0)));
            for (int i = 1; i < parts.size(); i++) {
                code.addStatement("hash = $T.combine(hash, $L)", Spi.KEY_GROUPS, hashOf(i));
            }
        }
    }

    /** Declares the locals that {@link #lead} leaves out, from a record that its sender has checked. */
    void declareRest(CodeBlock.Builder code, CodeBlock record) {
        for (int i = 0; isHashed() && i < parts.size(); i++) {
            code.addStatement(parts.get(i).declaration(paths.get(i).readPresent(record)));
        }
    }

    /** Declares the parts from one of a table's rows. */
    void declareFromRow(CodeBlock.Builder code, CodeBlock rows, CodeBlock row) {
        int word = isHashed() ? 1 : 0;
        int object = 0;
        for (Value part : parts) {
            if (part.type().isPrimitive()) {
                CodeBlock held = CodeBlock.of("$1L.words[$2L * $1L.wordsPerRow$3L]", rows, row, plus(word++));
                CodeBlock plain = isHashed() ? held : CodeBlock.of("$T.flip($L)", Spi.WORD_TABLE, held);
                code.addStatement(
                        part.declaration(Value.ofWord(part.type(), plain).code()));
            } else {
                code.addStatement(
                        part.declaration(CodeBlock.of("$1L.ref($2L * $1L.refsPerRow$3L)", rows, row, plus(object++))));
            }
        }
    }

    ClassName tableType() {
        return isHashed() ? Spi.HASHED_TABLE : Spi.WORD_TABLE;
    }

    /** The field that holds an operator's one table as its concrete type. */
    String tableField(TaskClass task, Operator operator, String store) {
        return task.field(operator.name(), "table", tableType(), "($T) $N.table()", tableType(), store);
    }

    /** The table of a record's pane, from the field that has the {@code panes()}. */
    CodeBlock paneTable(TaskClass task, String holder, CodeBlock time) {
        String panes = task.field(holder, "panes", Spi.PANES, "$N.panes()", holder);
        return CodeBlock.of("$N.$LTableAt($L)", panes, isHashed() ? "hashed" : "word", time);
    }

    /** Declares {@code table}, from an expression of {@link #tableType}, and the key's {@code slot} in it. */
    void findSlot(CodeBlock.Builder code, CodeBlock table) {
        code.addStatement("$T table = $L", tableType(), table);
        if (!isHashed()) {
            code.addStatement(
                    "int slot = table.slotOf($L)",
                    parts.isEmpty() ? "0" : parts.get(0).word());
        } else if (parts.size() == 1) {
            code.addStatement("int slot = table.slotOf($L, key)", Value.list(lead()));
        } else {
            int word = 1;
            int object = 0;
            for (Value part : parts) {
                if (part.type().isPrimitive()) {
                    code.addStatement("table.parts.words[$L] = $L", word++, part.word());
                } else {
                    code.addStatement("table.parts.refs[$L] = $L", object++, part.code());
                }
            }
            code.addStatement("int slot = table.slotOfParts(hash)");
        }
    }

    /** The runtime's {@code KeyType}. */
    CodeBlock keyType() {
        if (parts.isEmpty()) {
            return CodeBlock.of("$T.SHARED", Spi.KEY_TYPE);
        }
        if (isText()) {
            return CodeBlock.of("$T.text($S)", Spi.KEY_TYPE, label);
        }
        List<CodeBlock> meanings = new ArrayList<>();
        List<CodeBlock> arguments = new ArrayList<>();
        for (int i = 0; i < parts.size(); i++) {
            if (parts.get(i).type().isPrimitive()) {
                meanings.add(CodeBlock.of("$S", meaning(parts.get(i).type())));
            } else {
                arguments.add(types.codec(paths.get(i).declaredType()));
            }
        }
        arguments.add(0, CodeBlock.of("$T.of($L)", List.class, Value.arguments(meanings)));
        return CodeBlock.of("$T.of($S, $L)", Spi.KEY_TYPE, label, Value.arguments(arguments));
    }

    /** The tail of an index expression. */
    static String plus(int offset) {
        return offset == 0 ? "" : " + " + offset;
    }

    /** Checkpoints hold this. Types with the same meaning have the same words, so a key may be widened. */
    static String meaning(TypeName primitive) {
        if (primitive.equals(TypeName.BOOLEAN) || primitive.equals(TypeName.CHAR)) {
            return primitive.toString();
        }
        return Value.isFloating(primitive) ? "floating" : "integer";
    }

    private CodeBlock hashOf(int index) {
        Value part = parts.get(index);
        return part.type().isPrimitive()
                ? CodeBlock.of("$T.hash($L)", Spi.KEY_GROUPS, part.word())
                : types.hash(paths.get(index).declaredType(), part.code());
    }
}
