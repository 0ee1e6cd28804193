package dev.fuseline.processor.write.task;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.fuseline.plan.StreamEdge;
import dev.fuseline.processor.model.Operator;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes {@code process}, and the loops over the batches that the head of a chain receives. */
final class Receivers {
    private final TaskClass task;
    private final Operator head;
    private final OperatorLogic logic;

    Receivers(TaskClass task, Operator head, OperatorLogic logic) {
        this.task = task;
        this.head = head;
        this.logic = logic;
    }

    void write(String counter) {
        Map<CodeBlock, List<StreamEdge>> edgesByLoop = new LinkedHashMap<>();
        for (StreamEdge edge : task.planned.inEdges(head)) {
            edgesByLoop.computeIfAbsent(loop(edge), unused -> new ArrayList<>()).add(edge);
        }
        CodeBlock.Builder process = CodeBlock.builder().addStatement("$N += batch.size", counter);
        process.add(TaskClass.guarded(head.name(), code -> {
            if (edgesByLoop.size() == 1) {
                edgesByLoop.keySet().forEach(code::add);
            } else {
                dispatch(code, edgesByLoop);
            }
        }));
        task.overrideForBatch("process", process.build())
                .addParameter(TypeName.INT, "edge")
                .addParameter(Spi.BATCH, "batch");
    }

    private void dispatch(CodeBlock.Builder process, Map<CodeBlock, List<StreamEdge>> edgesByLoop) {
        process.beginControlFlow("switch (edge)");
        edgesByLoop.forEach((loop, edges) -> process.addStatement(
                "case $L -> $N(batch)",
                Value.arguments(edges.stream()
                        .map(edge -> CodeBlock.of("$L", edge.id()))
                        .toList()),
                task.helper(
                        "receive " + edges.get(0).outputName(),
                        List.of(Value.variable(Spi.BATCH, "batch")),
                        code -> code.add(loop))));
        process.addStatement("default -> super.process(edge, batch)").endControlFlow();
    }

    private CodeBlock loop(StreamEdge edge) {
        CodeBlock.Builder code = CodeBlock.builder();
        String keys = logic.keyHolder();
        if (edge.partial()) {
            return code.addStatement("$N.merge(batch)", keys).build();
        }
        Intake intake = Intake.of(task, edge);
        RowFormat format = new RowFormat(task, edge);
        if (format.hasWords()) {
            code.addStatement("long[] words = batch.words");
        }
        code.beginControlFlow("for (int row = 0, size = batch.size; row < size; row++)");
        CodeBlock.Builder prefetch = CodeBlock.builder();
        if (format.hasObjects()) {
            prefetch.addStatement("batch.prefetch(row)");
        }
        if (keys != null && intake.input.isKeyed()) {
            prefetch.addStatement("$N.$L(batch, row)", keys, intake.key.isText() ? "prefetchText" : "prefetch");
        }
        if (!prefetch.isEmpty()) {
            code.beginControlFlow("if (row % $T.LOOKAHEAD == 0)", Spi.BATCH)
                    .add(prefetch.build())
                    .endControlFlow();
        }
        return code.addStatement("$N($L)", intake.method(), format.read())
                .endControlFlow()
                .build();
    }
}
