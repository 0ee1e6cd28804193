package dev.fuseline.processor.write.task;

import com.palantir.javapoet.CodeBlock;
import dev.fuseline.processor.types.FieldPath;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The statements by which a record updates a row of aggregates: one for each column, skipped where its field is null. */
final class Updates {
    private record Group(@Nullable FieldPath nullable, List<Function<Intake, CodeBlock>> statements) {}

    private final Set<CodeBlock> columns = new HashSet<>();
    private final Map<String, Group> groups = new LinkedHashMap<>();

    /** Aggregates that share a column, as a mean and a count may, update it once. */
    void add(CodeBlock column, @Nullable FieldPath field, Function<Intake, CodeBlock> statement) {
        addBlock(
                column,
                field,
                intake -> CodeBlock.builder()
                        .addStatement(statement.apply(intake))
                        .build());
    }

    void addBlock(CodeBlock column, @Nullable FieldPath field, Function<Intake, CodeBlock> statement) {
        if (columns.add(column)) {
            FieldPath nullable = field != null && field.mayBeNull() ? field : null;
            groups.computeIfAbsent(
                            nullable == null ? "" : nullable.text(), unused -> new Group(nullable, new ArrayList<>()))
                    .statements()
                    .add(statement);
        }
    }

    void write(CodeBlock.Builder code, Intake intake) {
        for (Group group : groups.values()) {
            FieldPath nullable = group.nullable();
            if (nullable != null) {
                code.beginControlFlow(
                        "if (!($L))", nullable.isNull(intake.record().code()));
            }
            group.statements().forEach(statement -> code.add(statement.apply(intake)));
            if (nullable != null) {
                code.endControlFlow();
            }
        }
    }
}
