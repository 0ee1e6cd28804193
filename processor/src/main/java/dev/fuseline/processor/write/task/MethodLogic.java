package dev.fuseline.processor.write.task;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.fuseline.processor.model.Argument;
import dev.fuseline.processor.model.Call;
import dev.fuseline.processor.model.Operator;
import dev.fuseline.processor.model.OperatorInput;
import dev.fuseline.processor.model.StateSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An operator whose method is called for each record: a map, filter, flat map or sink, with any state and timers. */
final class MethodLogic extends OperatorLogic {
    private final KeyCode key;
    private final List<StateSpec> keyedStates;
    private final boolean scoped;
    private final boolean eventTtl;
    private final boolean clockTtl;

    // Whether something may be emitted, or an event timer set, at a moment that has no event time of its own.
    private final boolean actsWithoutTime;

    MethodLogic(TaskClass task, Emission emission, Operator operator) {
        super(task, emission, operator);
        key = KeyCode.of(task.types, operator);
        keyedStates = keyedStates(operator);
        scoped = isScoped(operator);
        boolean ttl = keyedStates.stream().anyMatch(state -> state.ttl() != null);
        eventTtl = ttl && operator.inputs().stream().anyMatch(input -> input.isKeyed() && input.timed());
        clockTtl = ttl && !eventTtl;
        actsWithoutTime = datesResults()
                && (operator.clockTimer() != null
                        || IntStream.range(0, operator.inputs().size())
                                .anyMatch(i -> !operator.inputs().get(i).timed() && mayAct(operator.handler(i))));
    }

    /** Whether the operator has a table of keys, for their state or timers. */
    static boolean isScoped(Operator operator) {
        return !keyedStates(operator).isEmpty()
                || operator.calls().stream().anyMatch(call -> call.takes(Argument.Context.class));
    }

    private static List<StateSpec> keyedStates(Operator operator) {
        return operator.states().stream()
                .filter(state -> operator.keying() == Operator.Keying.BY_KEY && !state.broadcast())
                .toList();
    }

    @Override
    void onRecord(CodeBlock.Builder code, Intake intake) {
        OperatorInput input = intake.input;
        boolean enters = scoped && input.isKeyed();
        Invocation invocation = invoke(intake.handler()).withRecord(intake);
        if (input.timed() && needsLatestTime()) {
            code.addStatement("$N.see(time)", timeFloor());
        } else if (!input.timed() && ((actsWithoutTime && mayAct(intake.handler())) || (enters && eventTtl))) {
            code.addStatement("long time = $N.latest()", timeFloor());
            invocation.at(Value.TIME.code());
        }
        if (!enters) {
            invocation.write(code);
            return;
        }
        if (operator.inTimeOrder() && hasFloor()) {
            // A timer that this record sets in the past then has the same time whatever the watermark is.
            code.addStatement("$N.pass(time - 1)", timeFloor());
        }
        intake.key.findSlot(code, CodeBlock.of("$N", keyHolder()));
        intake.recoverKey(code);
        code.addStatement("$N.enter(slot$L)", scope(), eventTtl ? ", time" : clockTtl ? ", context.now()" : "");
        callInScope(code, invocation);
    }

    @Override
    @Nullable
    String keyHolder() {
        return scoped ? key.tableField(task, operator, scope()) : null;
    }

    @Override
    boolean followsTime() {
        return usesEventTime() || usesClock() || hasFloor();
    }

    @Override
    CodeBlock onTime(CodeBlock.Builder code) {
        if (usesClock()) {
            code.addStatement("$N(context.now())", firing(operator.clockTimer(), "Clock"));
        }
        fireTimers(code, WATERMARK);
        if (!hasFloor()) {
            return WATERMARK;
        }
        return CodeBlock.of(
                actsWithoutTime ? "$N.passUnlessLast(watermark, ended)" : "$N.pass(watermark)", timeFloor());
    }

    @Override
    void fireTimers(CodeBlock.Builder code, CodeBlock limit) {
        if (usesEventTime()) {
            code.addStatement("$N($L)", firing(operator.eventTimer(), "Event"), limit);
        }
    }

    @Override
    @Nullable
    CodeBlock clockDeadline() {
        return usesClock() ? CodeBlock.of("$N.clockDeadline()", scope()) : null;
    }

    private static boolean mayAct(Call call) {
        return call.returns() != Call.Returns.VOID
                || call.takes(Argument.Emitter.class)
                || call.takes(Argument.Context.class);
    }

    private boolean usesEventTime() {
        return operator.eventTimer() != null || eventTtl;
    }

    private boolean usesClock() {
        return operator.clockTimer() != null || clockTtl;
    }

    private boolean needsLatestTime() {
        return actsWithoutTime
                || (eventTtl && operator.inputs().stream().anyMatch(input -> input.isKeyed() && !input.timed()));
    }

    private boolean hasFloor() {
        return needsLatestTime() || (datesResults() && operator.eventTimer() != null);
    }

    /** The method that fires the timers of one kind up to a limit. Without timers it only expires state. */
    private String firing(@Nullable Call timer, String kind) {
        String scope = scope();
        return task.once(
                name,
                "fire " + kind,
                () -> task.helper(
                        "fire " + name + " " + kind + " timers",
                        List.of(Value.variable(TypeName.LONG, "limit")),
                        code -> {
                            if (timer == null) {
                                code.addStatement("$N.next$LTimer(limit)", scope, kind);
                            } else {
                                code.beginControlFlow("while ($N.next$LTimer(limit))", scope, kind);
                                onTimer(code, timer, CodeBlock.of("$N.timerTime()", scope));
                                code.endControlFlow();
                            }
                        }));
    }

    private void onTimer(CodeBlock.Builder code, Call timer, CodeBlock timerTime) {
        if (timer.takes(Argument.KeyPart.class)) {
            key.declareFromRow(code, CodeBlock.of("$N", keyHolder()), CodeBlock.of("$N.row()", scope()));
        }
        Invocation invocation = invoke(timer)
                .withKey(key)
                .with(Argument.Time.class, argument -> Invocation.timestamp(argument, timerTime));
        if (datesResults()) {
            CodeBlock time = timer.equals(operator.clockTimer())
                    ? CodeBlock.of("$N.latest()", timeFloor())
                    : CodeBlock.of("$N.atLeast($L)", timeFloor(), timerTime);
            code.addStatement(Value.TIME.declaration(time));
            invocation.at(Value.TIME.code());
        }
        callInScope(code, invocation);
    }

    private void callInScope(CodeBlock.Builder code, Invocation invocation) {
        invocation.with(Argument.Context.class, context -> Value.variable(Value.typeOf(context.type()), scope()));
        for (StateSpec state : keyedStates) {
            invocation.withState(state, stateField(state));
        }
        invocation.write(code);
        code.addStatement("$N.leave()", scope());
    }

    private String scope() {
        return task.once(name, "keys", () -> {
            List<CodeBlock> uses = new ArrayList<>();
            addUse(uses, operator.eventTimer() != null, "EVENT_TIMERS");
            addUse(uses, operator.clockTimer() != null, "CLOCK_TIMERS");
            addUse(uses, eventTtl, "EVENT_TTL");
            addUse(uses, clockTtl, "CLOCK_TTL");
            String scope = task.newField(
                    name + " keys",
                    Spi.KEY_SCOPE,
                    CodeBlock.of(
                            "new $T($S,$W$L,$W$L,$W$T.of($L),$Wcontext)",
                            Spi.KEY_SCOPE,
                            name,
                            key.keyType(),
                            keyedStates.size(),
                            Set.class,
                            Value.arguments(uses)));
            if (operator.calls().size() > operator.handlers().size()) {
                task.constructor().addStatement("states().addAll($N.timers())", scope);
            }
            return scope;
        });
    }

    private static void addUse(List<CodeBlock> uses, boolean used, String use) {
        if (used) {
            uses.add(CodeBlock.of("$T.Use.$L", Spi.KEY_SCOPE, use));
        }
    }

    private String stateField(StateSpec state) {
        TypeName type = Value.typeOf(state.type());
        return task.field(
                name,
                state.name() + " state",
                Value.generic(Spi.KEYED_STATE, type),
                "stored($N.<$T>state($S,$W$L,$W$T::new,$W(to, from) -> $L,$W$L))",
                scope(),
                type,
                state.name(),
                state.ttl() == null ? CodeBlock.of("$T.FOR_EVER", Spi.KEYED_STATE) : TaskClass.millis(state.ttl()),
                type,
                task.types.assign(state.type(), CodeBlock.of("to"), CodeBlock.of("from")),
                task.types.codec(state.type()));
    }
}
