package dev.fuseline.processor.types;

import com.palantir.javapoet.CodeBlock;
import java.util.List;
import java.util.stream.IntStream;
import javax.lang.model.type.TypeMirror;

/** A chain of fields and getters from a record to a value inside it, such as {@code customer.country}. */
public final class FieldPath {
    private final String text;
    private final List<String> accessors;
    private final TypeMirror declaredType;
    private final TypeMirror type;

    /** Each accessor is source text: {@code name} or {@code name()}. */
    FieldPath(String text, List<String> accessors, TypeMirror declaredType, TypeMirror type) {
        this.text = text;
        this.accessors = List.copyOf(accessors);
        this.declaredType = declaredType;
        this.type = type;
    }

    /** The path as the user wrote it; empty for the record itself. */
    public String text() {
        return text;
    }

    /** The type of {@link #read}: that of the last field, boxed if a step on the way could be null. */
    public TypeMirror type() {
        return type;
    }

    /** The type of the last field, and of {@link #readPresent}. */
    public TypeMirror declaredType() {
        return declaredType;
    }

    /** Whether {@link #read} can give null. A record itself is never null. */
    public boolean mayBeNull() {
        return !accessors.isEmpty() && !type.getKind().isPrimitive();
    }

    /** The value, or null if a step on the way is null. {@code record} may be evaluated more than once. */
    public CodeBlock read(CodeBlock record) {
        return accessors.size() <= 1
                ? readPresent(record)
                : CodeBlock.of("($L ? null : $L)", anyNull(record, accessors.size() - 1), readPresent(record));
    }

    /** A condition that holds when {@link #read} would give null. It boxes nothing. */
    public CodeBlock isNull(CodeBlock record) {
        return mayBeNull()
                ? anyNull(record, accessors.size() - (declaredType.getKind().isPrimitive() ? 1 : 0))
                : CodeBlock.of("false");
    }

    /** The value, unboxed if its field is, where {@link #isNull} is known not to hold. */
    public CodeBlock readPresent(CodeBlock record) {
        return prefix(record, accessors.size());
    }

    private CodeBlock anyNull(CodeBlock record, int steps) {
        return IntStream.rangeClosed(1, steps)
                .mapToObj(length -> CodeBlock.of("$L == null", prefix(record, length)))
                .collect(CodeBlock.joining(" || "));
    }

    private CodeBlock prefix(CodeBlock record, int steps) {
        CodeBlock.Builder code = record.toBuilder();
        accessors.subList(0, steps).forEach(accessor -> code.add(".$L", accessor));
        return code.build();
    }

    @Override
    public String toString() {
        return text;
    }
}
