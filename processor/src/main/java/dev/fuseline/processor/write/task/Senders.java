package dev.fuseline.processor.write.task;

import com.palantir.javapoet.CodeBlock;
import dev.fuseline.plan.StreamEdge;
import dev.fuseline.processor.model.Operator;
import dev.fuseline.processor.model.OperatorOutput;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Writes the ends of the edges that leave a chain: each packs rows into batches, or aggregates them first. */
final class Senders {
    private final TaskClass task;

    Senders(TaskClass task) {
        this.task = task;
    }

    /** The method that takes a record, and its time if the receiving input has event time. */
    String method(StreamEdge edge) {
        return task.once(
                owner(edge),
                "send",
                () -> task.names.method("send to " + edge.to().name()));
    }

    void write(StreamEdge edge) {
        Intake intake = Intake.of(task, edge).whole();
        OperatorOutput output = task.planned.producer(edge);
        List<Value> parameters =
                new ArrayList<>(List.of(new Value(intake.record().code(), Value.carried(output.type()))));
        if (intake.input.timed()) {
            parameters.add(Value.TIME);
        }
        task.method(method(edge), edge.to().name(), parameters, code -> {
            intake.key.declare(code, intake.record().code());
            if (edge.partial()) {
                aggregate(code, edge, intake);
            } else {
                pack(code, edge, intake.key);
            }
        });
    }

    /** The field that takes the edge's watermarks, and if the edge is partial counts its records and rows. */
    String end(StreamEdge edge) {
        return task.once(owner(edge), "end", () -> {
            Operator receiver = task.planned.operator(edge.to());
            CodeBlock outbox = CodeBlock.of("outbox($L)", edge.id());
            if (!edge.partial()) {
                return task.newField("to " + receiver.name(), Spi.OUTBOX, outbox);
            }
            String partial = task.newField(
                    receiver.name() + " partial",
                    Spi.PARTIAL_AGGREGATION,
                    CodeBlock.of(
                            "new $T($L,$W$L,$W$L,$W$L)",
                            Spi.PARTIAL_AGGREGATION,
                            WindowLogic.grid(Objects.requireNonNull(receiver.window())),
                            new AggregateCode(task, receiver).columns().inTask(),
                            outbox,
                            TaskClass.memory(partialName(edge))));
            task.step(TaskClass.Step.EMIT_PARTIALS).addStatement("$N.sendAll()", partial);
            return partial;
        });
    }

    /** The name under which plans show a partial aggregation. */
    static String partialName(StreamEdge edge) {
        return edge.to().name() + ".partial";
    }

    /** The layout of a partial edge: the key, the aggregates, and the start of their pane. */
    static CodeBlock partialLayout(TaskClass task, StreamEdge edge) {
        return CodeBlock.of(
                "$T.layout($L)",
                Spi.PARTIAL_AGGREGATION,
                new AggregateCode(task, task.planned.operator(edge.to()))
                        .columns()
                        .outsideTask());
    }

    private void pack(CodeBlock.Builder code, StreamEdge edge, KeyCode key) {
        CodeBlock batch =
                key.parts().isEmpty() ? CodeBlock.of("nextBatch()") : CodeBlock.of("batchFor($L)", key.stableHash());
        code.addStatement("$T batch = $N.$L", Spi.BATCH, end(edge), batch);
        new RowFormat(task, edge).write(code);
    }

    private void aggregate(CodeBlock.Builder code, StreamEdge edge, Intake intake) {
        boolean bounded = Objects.requireNonNull(intake.operator.window()).hasBounds();
        intake.key.findSlot(code, intake.key.paneTable(task, end(edge), CodeBlock.of(bounded ? "time" : "0")));
        new AggregateCode(task, intake.operator).add(code, intake);
    }

    private static String owner(StreamEdge edge) {
        return "edge " + edge.id();
    }
}
