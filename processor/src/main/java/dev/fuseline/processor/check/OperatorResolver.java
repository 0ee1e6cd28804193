package dev.fuseline.processor.check;

import dev.fuseline.EventTime;
import dev.fuseline.InFlight;
import dev.fuseline.InTimeOrder;
import dev.fuseline.Window;
import dev.fuseline.Within;
import dev.fuseline.plan.DurationRange;
import dev.fuseline.processor.message.Message;
import dev.fuseline.processor.message.Site;
import dev.fuseline.processor.model.EventTimeSpec;
import dev.fuseline.processor.model.Hints;
import dev.fuseline.processor.model.InFlightSpec;
import dev.fuseline.processor.model.JoinSpec;
import dev.fuseline.processor.model.Operator;
import dev.fuseline.processor.model.Operator.Keying;
import dev.fuseline.processor.model.OperatorInput.Upstream;
import dev.fuseline.processor.model.OperatorOutput;
import dev.fuseline.processor.model.SideTableSpec;
import dev.fuseline.processor.model.StateSpec;
import dev.fuseline.processor.model.WindowSpec;
import dev.fuseline.processor.read.DeclaredOperator;
import dev.fuseline.processor.read.DeclaredOutput;
import dev.fuseline.processor.read.DeclaredParameter;
import dev.fuseline.processor.read.Mark;
import dev.fuseline.processor.read.Scope;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Applies every rule to one operator after another, and remembers what each emits for those that read it. */
final class OperatorResolver {
    private static final int DEFAULT_IN_FLIGHT = 100;

    private final Scope scope;
    private final Values values;
    private final Wiring wiring;
    private final Map<String, Optional<SideTableSpec>> tables;
    private final Map<Upstream, Flow> flows = new LinkedHashMap<>();
    private final InputResolver inputResolver;
    private final EventTimeRules eventTimeRules;

    OperatorResolver(
            Scope scope, Values values, Wiring wiring, Map<String, Optional<SideTableSpec>> tables, Hints classHints) {
        this.scope = scope;
        this.values = values;
        this.wiring = wiring;
        this.tables = tables;
        this.inputResolver = new InputResolver(scope, wiring, flows);
        this.eventTimeRules = new EventTimeRules(scope, values, wiring, classHints);
    }

    /** Returns null if the operator has a mistake, or one elsewhere hides its types. */
    @Nullable
    Operator resolve(DeclaredOperator declared) {
        if (declared.body() == null) {
            return null;
        }
        int errors = scope.errors();
        String name = declared.name();
        DeclaredOperator.Body body = inputResolver.settleRecords(declared, declared.body());
        if (!ShapeRules.check(scope, name, body)) {
            return null;
        }
        List<ResolvedInput> inputs = inputResolver.resolve(declared, body);
        Map<String, Flow> emitted = new OutputResolver(scope).resolve(name, body, inputs);
        emitted.forEach((output, flow) -> flows.put(new Upstream(name, output), flow));

        Keying keying = keying(body, inputs);
        Hints hints = HintRules.ofOperator(scope, name, body, keying);
        Mark windowMark = body.mark(Window.class);
        WindowSpec window = windowMark == null ? null : WindowRules.read(scope, values, name, windowMark);
        if (windowMark != null && window == null) {
            return null;
        }
        JoinSpec join = body.isJoin() ? JoinRules.read(scope, values, name, body) : null;
        Mark timeMark = body.mark(EventTime.class);
        TypeMirror mainType =
                emitted.getOrDefault(OperatorOutput.MAIN, Flow.UNKNOWN).type();
        EventTimeSpec eventTime = timeMark == null ? null : eventTimeRules.read(declared, timeMark, mainType);
        InFlightSpec inFlight = body.shape() == Operator.Shape.ASYNC ? inFlight(name, body.mark(InFlight.class)) : null;
        List<StateSpec> states = StateRules.read(scope, values, declared, body);
        checkHeldRecords(body, inputs, keying, window, join);
        CallResolver calls = new CallResolver(scope, tables, declared, body, inputs, window);
        Operator operator = new Operator(
                name,
                body.shape(),
                keying,
                inputs.stream()
                        .map(ResolvedInput::toModel)
                        .filter(Objects::nonNull)
                        .toList(),
                calls.handlers(),
                calls.timer(body.eventTimer()),
                calls.timer(body.clockTimer()),
                body.lifecycle(),
                outputs(declared, body, emitted),
                states,
                window,
                join,
                eventTime,
                inFlight,
                body.mark(InTimeOrder.class) != null,
                hints);
        boolean known = operator.inputs().size() == inputs.size()
                && emitted.values().stream().allMatch(flow -> flow.type() != null);
        return declared.clean() && known && scope.errors() == errors ? operator : null;
    }

    private static Keying keying(DeclaredOperator.Body body, List<ResolvedInput> inputs) {
        if (inputs.stream().anyMatch(ResolvedInput::isKeyed)) {
            return Keying.BY_KEY;
        }
        boolean gathers = body.mark(Window.class) != null
                || body.mark(InTimeOrder.class) != null
                || body.first(DeclaredParameter.Role.AGGREGATE) != null;
        return gathers ? Keying.ONE_KEY : Keying.NONE;
    }

    private InFlightSpec inFlight(String operator, @Nullable Mark mark) {
        if (mark == null) {
            return new InFlightSpec(DEFAULT_IN_FLIGHT, null, true);
        }
        int max = (int) mark.number("max", DEFAULT_IN_FLIGHT);
        if (max < 1) {
            scope.report(mark.site("max"), Message.BAD_NUMBER, "The max of @InFlight", max, "1 or more");
        }
        return new InFlightSpec(
                max,
                values.optionalDuration(mark, "timeout", operator, DurationRange.POSITIVE),
                mark.flag("ordered", true));
    }

    /** Records that an operator holds back may need event time and a codec. */
    private void checkHeldRecords(
            DeclaredOperator.Body body,
            List<ResolvedInput> inputs,
            Keying keying,
            @Nullable WindowSpec window,
            @Nullable JoinSpec join) {
        Mark order = body.mark(InTimeOrder.class);
        boolean eventWindow = window != null && window.hasBounds() && !window.clock();
        Mark byTime = eventWindow ? body.mark(Window.class) : body.mark(Within.class);
        TypeRules types = new TypeRules(scope);
        for (ResolvedInput input : inputs) {
            boolean sorted = order != null && (input.isKeyed() || keying == Keying.ONE_KEY);
            Mark needer = sorted ? order : byTime;
            if (needer != null) {
                input.requireEventTime(
                        scope,
                        needer.site(),
                        needer.is(Window.class) ? "A window without clock = true" : "@" + needer.name());
            }
            TypeMirror type = input.flow().type();
            if (type == null || !input.confirmed()) {
                continue;
            }
            Site site = body.handlers().get(0).site();
            if (order != null && sorted) {
                types.requireCodec(type, order.site(), "@InTimeOrder stores it");
            } else if (join != null) {
                types.requireCodec(type, site, "a join stores it");
            } else if (body.shape() == Operator.Shape.ASYNC) {
                types.requireCodec(type, site, "a checkpoint stores the records of unfinished calls");
            }
        }
    }

    private List<OperatorOutput> outputs(
            DeclaredOperator declared, DeclaredOperator.Body body, Map<String, Flow> emitted) {
        List<OperatorOutput> outputs = new ArrayList<>();
        for (DeclaredOutput output : body.outputs()) {
            Flow flow = emitted.getOrDefault(output.name(), Flow.UNKNOWN);
            if (flow.type() != null && wiring.isRead(declared, output)) {
                outputs.add(new OperatorOutput(output.name(), output.role(), flow.type(), flow.untimed() == null));
            }
        }
        return List.copyOf(outputs);
    }
}
