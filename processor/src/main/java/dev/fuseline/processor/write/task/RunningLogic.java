package dev.fuseline.processor.write.task;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.fuseline.processor.model.Argument;
import dev.fuseline.processor.model.Operator;
import dev.fuseline.processor.model.WindowSpec;
import java.util.List;

/** Aggregates with one row for each key: running ones, reported for every record, and those of count windows. */
final class RunningLogic extends OperatorLogic {
    private final AggregateCode aggregates;
    private final KeyCode key;
    private final boolean timed;

    RunningLogic(TaskClass task, Emission emission, Operator operator) {
        super(task, emission, operator);
        aggregates = new AggregateCode(task, operator);
        key = KeyCode.of(task.types, operator);
        timed = operator.inputs().get(0).timed();
    }

    @Override
    void onRecord(CodeBlock.Builder code, Intake intake) {
        intake.key.findSlot(code, CodeBlock.of("$N", keyHolder()));
        aggregates.add(code, intake);
        if (!(operator.window() instanceof WindowSpec.Counted window)) {
            intake.recoverKey(code);
            aggregates.reportAfterAdding(code, invoke(intake.handler()).withRecord(intake));
            return;
        }
        if (timed) {
            code.addStatement("$N.see(time)", timeFloor());
        }
        code.beginControlFlow("if ($L == $LL)", aggregates.records(), window.count())
                .addStatement("$N(table, slot$L)", closing(), timed ? ", time" : "")
                .addStatement("table.remove(slot)")
                .endControlFlow();
    }

    @Override
    String keyHolder() {
        String meaning = operator.window() instanceof WindowSpec.Counted window ? "count " + window.count() : "running";
        String store = task.field(
                name,
                "store",
                Spi.AGGREGATE_TABLE,
                "stored(new $T($S,$W$S,$W$L,$W$L))",
                Spi.AGGREGATE_TABLE,
                name,
                meaning,
                aggregates.columns().inTask(),
                TaskClass.memory(name));
        return key.tableField(task, operator, store);
    }

    @Override
    boolean followsTime() {
        return operator.window() != null;
    }

    @Override
    CodeBlock onTime(CodeBlock.Builder code) {
        if (!followsTime()) {
            return WATERMARK;
        }
        String table = keyHolder();
        CodeBlock time = timed ? CodeBlock.of(", $N.latest()", timeFloor()) : CodeBlock.of("");
        code.beginControlFlow("if (watermark == $T.MAX_VALUE)", Long.class)
                .beginControlFlow(
                        "for (int slot = $1N.next($2T.NONE); slot != $2T.NONE; slot = $1N.next(slot))",
                        table,
                        Spi.KEY_TABLE)
                .addStatement("$N($N, slot$L)", closing(), table, time)
                .endControlFlow()
                .addStatement("$N.clear()", table)
                .endControlFlow();
        return timed ? CodeBlock.of("$N.pass(watermark)", timeFloor()) : WATERMARK;
    }

    private String closing() {
        Value table = Value.variable(Spi.ROWS, "table");
        Value slot = Value.variable(TypeName.INT, "slot");
        List<Value> parameters = timed ? List.of(table, slot, Value.TIME) : List.of(table, slot);
        return task.once(
                name,
                "close",
                () -> task.helper("close " + name, parameters, code -> {
                    if (operator.handler(0).takes(Argument.KeyPart.class)) {
                        key.declareFromRow(code, table.code(), slot.code());
                    }
                    aggregates.report(
                            code, invoke(operator.handler(0)).withKey(key).at(timed ? Value.TIME.code() : null));
                }));
    }
}
