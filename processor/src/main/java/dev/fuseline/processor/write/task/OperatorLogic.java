package dev.fuseline.processor.write.task;

import com.palantir.javapoet.CodeBlock;
import dev.fuseline.processor.model.Call;
import dev.fuseline.processor.model.Operator;
import org.jspecify.annotations.Nullable;

/** Writes what one kind of operator does with a record, and as time passes. */
abstract class OperatorLogic {
    static final CodeBlock WATERMARK = CodeBlock.of("watermark");

    final TaskClass task;
    final Emission emission;
    final Operator operator;
    final String name;

    OperatorLogic(TaskClass task, Emission emission, Operator operator) {
        this.task = task;
        this.emission = emission;
        this.operator = operator;
        name = operator.name();
    }

    /** Handles a record. The intake's locals are declared, the key's too. */
    abstract void onRecord(CodeBlock.Builder code, Intake intake);

    /** The field that can prefetch the keys of a batch, and merge a batch of partial results; null if there is none. */
    @Nullable
    String keyHolder() {
        return null;
    }

    /** Whether {@link #onTime} does anything. */
    boolean followsTime() {
        return false;
    }

    /** Fires what is due by the local {@code watermark} and by the clock, and gives the watermark to pass on. */
    CodeBlock onTime(CodeBlock.Builder code) {
        return WATERMARK;
    }

    /** Fires the event timers up to a time, between two records that wait to be in time order. */
    void fireTimers(CodeBlock.Builder code, CodeBlock limit) {}

    /** When {@link #onTime} is next due by the clock; null if it never is. */
    @Nullable
    CodeBlock clockDeadline() {
        return null;
    }

    final Invocation invoke(Call call) {
        return new Invocation(task, emission, operator, call);
    }

    final boolean datesResults() {
        return operator.outputs().stream().anyMatch(output -> Emission.inheritsTime(operator, output));
    }

    final String timeFloor() {
        return task.field(name, "floor", Spi.TIME_FLOOR, "new $T(context)", Spi.TIME_FLOOR);
    }
}
