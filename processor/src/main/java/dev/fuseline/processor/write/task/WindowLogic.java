package dev.fuseline.processor.write.task;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.fuseline.TimeWindow;
import dev.fuseline.processor.model.Argument;
import dev.fuseline.processor.model.Call;
import dev.fuseline.processor.model.Operator;
import dev.fuseline.processor.model.WindowSpec;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An operator with windows in time, or one until the end of the input. */
final class WindowLogic extends OperatorLogic {
    private final WindowSpec window;
    private final Summary summary;
    private final KeyCode key;

    WindowLogic(TaskClass task, Emission emission, Operator operator) {
        super(task, emission, operator);
        window = Objects.requireNonNull(operator.window());
        summary = operator.join() == null ? new AggregateCode(task, operator) : new WindowJoinCode(task, operator);
        key = KeyCode.of(task.types, operator);
    }

    /** The runtime's {@code WindowGrid}, for any window but a session. */
    static CodeBlock grid(WindowSpec window) {
        if (!(window instanceof WindowSpec.Sliding sliding)) {
            return CodeBlock.of("$T.untilEnd()", Spi.WINDOW_GRID);
        }
        CodeBlock size = TaskClass.millis(sliding.size());
        CodeBlock slide = TaskClass.millis(sliding.slide());
        return sliding.zone() == null
                ? CodeBlock.of("$T.of($L, $L, $L)", Spi.WINDOW_GRID, size, slide, TaskClass.millis(sliding.offset()))
                : CodeBlock.of("$T.ofLocalDays($L, $L, $S)", Spi.WINDOW_GRID, size, slide, sliding.zone());
    }

    @Override
    void onRecord(CodeBlock.Builder code, Intake intake) {
        String windows = windows();
        CodeBlock time = window.clock()
                ? CodeBlock.of("$N.clock(context.now())", windows)
                : CodeBlock.of(window.hasBounds() ? "time" : "0");
        if (window instanceof WindowSpec.Session) {
            intake.key.findSlot(code, CodeBlock.of("$N", keyHolder()));
            code.addStatement("$N.enter(slot, $L)", windows, time);
        } else {
            intake.key.findSlot(code, key.paneTable(task, windows, time));
        }
        summary.add(code, intake);
    }

    @Override
    String keyHolder() {
        return window instanceof WindowSpec.Session ? key.tableField(task, operator, windows()) : windows();
    }

    @Override
    boolean followsTime() {
        return true;
    }

    @Override
    CodeBlock onTime(CodeBlock.Builder code) {
        String windows = windows();
        if (window.clock()) {
            code.addStatement("watermark = ended ? $T.MAX_VALUE : context.now() - 1", Long.class);
        } else if (!window.hasBounds()) {
            code.addStatement("watermark = untimedWatermark()");
        }
        code.beginControlFlow("while ($N.nextResult(watermark))", windows)
                .addStatement("$N()", task.helper("close " + name, List.of(), this::report))
                .endControlFlow();
        return CodeBlock.of("$N.watermark()", windows);
    }

    @Override
    @Nullable
    CodeBlock clockDeadline() {
        return window.clock() ? CodeBlock.of("$N.clockDeadline()", windows()) : null;
    }

    private void report(CodeBlock.Builder code) {
        String windows = windows();
        Call call = operator.handler(0);
        code.addStatement("$T table = $N.rows()", Spi.ROWS, windows).addStatement("int slot = $N.row()", windows);
        if (call.takes(Argument.KeyPart.class)) {
            key.declareFromRow(code, CodeBlock.of("table"), CodeBlock.of("slot"));
        }
        Invocation invocation = invoke(call)
                .withKey(key)
                .with(
                        Argument.WindowBounds.class,
                        unused -> Value.of(ClassName.get(TimeWindow.class), "$N.window()", windows));
        if (window.hasBounds()) {
            code.addStatement("long time = $N.time()", windows);
            invocation.at(Value.TIME.code());
        }
        summary.report(code, invocation);
    }

    private String windows() {
        return task.once(name, "windows", () -> {
            ClassName type = windowsType();
            CodeBlock extent =
                    window instanceof WindowSpec.Session session ? TaskClass.millis(session.gap()) : grid(window);
            String field = task.newField(
                    name + " windows",
                    type,
                    CodeBlock.of(
                            "new $T($S,$W$L,$W$L,$W$L)",
                            type,
                            name,
                            extent,
                            summary.columns().inTask(),
                            TaskClass.memory(name)));
            task.constructor().addStatement("stored($N.state())", field);
            return field;
        });
    }

    private ClassName windowsType() {
        if (window instanceof WindowSpec.Sliding sliding && !sliding.size().equals(sliding.slide())) {
            return Spi.SLIDING_WINDOWS;
        }
        return window instanceof WindowSpec.Session ? Spi.SESSION_WINDOWS : Spi.TUMBLING_WINDOWS;
    }
}
