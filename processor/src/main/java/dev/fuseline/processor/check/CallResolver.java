package dev.fuseline.processor.check;

import dev.fuseline.InTimeOrder;
import dev.fuseline.OnTimer;
import dev.fuseline.processor.message.Message;
import dev.fuseline.processor.message.Site;
import dev.fuseline.processor.message.Wording;
import dev.fuseline.processor.model.Argument;
import dev.fuseline.processor.model.Call;
import dev.fuseline.processor.model.Operator;
import dev.fuseline.processor.model.SideTableSpec;
import dev.fuseline.processor.model.WindowSpec;
import dev.fuseline.processor.read.DeclaredMethod;
import dev.fuseline.processor.read.DeclaredOperator;
import dev.fuseline.processor.read.DeclaredOutput;
import dev.fuseline.processor.read.DeclaredParameter;
import dev.fuseline.processor.read.DeclaredParameter.Role;
import dev.fuseline.processor.read.Mark;
import dev.fuseline.processor.read.Mirrors;
import dev.fuseline.processor.read.Scope;
import dev.fuseline.processor.types.FieldPath;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Decides what is passed for each parameter of one operator's methods. */
final class CallResolver {
    private final Scope scope;
    private final Mirrors mirrors;
    private final Map<String, Optional<SideTableSpec>> tables;
    private final DeclaredOperator operator;
    private final DeclaredOperator.Body body;
    private final List<ResolvedInput> inputs;
    private final @Nullable WindowSpec window;

    CallResolver(
            Scope scope,
            Map<String, Optional<SideTableSpec>> tables,
            DeclaredOperator operator,
            DeclaredOperator.Body body,
            List<ResolvedInput> inputs,
            @Nullable WindowSpec window) {
        this.scope = scope;
        this.mirrors = scope.mirrors();
        this.tables = tables;
        this.operator = operator;
        this.body = body;
        this.inputs = inputs;
        this.window = window;
    }

    List<Call> handlers() {
        List<Call> calls = new ArrayList<>();
        for (DeclaredMethod method : body.handlers()) {
            List<ResolvedInput> served = body.handlers().size() == 1 ? inputs : List.of(inputs.get(calls.size()));
            checkRecord(method, served);
            calls.add(call(method, served, false));
        }
        return List.copyOf(calls);
    }

    @Nullable
    Call timer(@Nullable DeclaredMethod method) {
        if (method == null) {
            return null;
        }
        List<ResolvedInput> keyed =
                inputs.stream().filter(ResolvedInput::isKeyed).toList();
        Site site = Objects.requireNonNull(Mark.find(method.element(), OnTimer.class))
                .site();
        if (keyed.isEmpty()) {
            reportNoKey(site, "A timer");
            return null;
        }
        if (body.handlers().stream().allMatch(handler -> handler.first(Role.KEY_CONTEXT) == null)) {
            scope.reporter().reportOnce(body, site, Message.TIMER_NEVER_SET, method.name(), operator.name());
        }
        if (method.equals(body.eventTimer())
                && inputs.stream().allMatch(input -> input.flow().untimed() != null)) {
            keyed.get(0).requireEventTime(scope, site, "An event timer (one without clock = true)");
        }
        return call(method, keyed, true);
    }

    private void checkRecord(DeclaredMethod method, List<ResolvedInput> served) {
        if (served.isEmpty() || body.shape() == Operator.Shape.CONNECTOR_SINK) {
            return;
        }
        TypeMirror type = served.get(0).flow().type();
        String typeName = type == null ? "T" : Wording.type(mirrors.boxed(type));
        List<DeclaredParameter> records = method.parameters(Role.RECORD);
        DeclaredParameter first = body.isJoin() ? method.first(Role.JOIN) : likeliestRecord(records, type);
        for (DeclaredParameter record : records) {
            if (Mirrors.is(record.type(), Map.class) && (!record.equals(first) || window != null)) {
                scope.report(
                        record.site(),
                        Message.UNKNOWN_TABLE,
                        scope.pipelineName(),
                        record.name(),
                        Wording.suggestion(record.name(), tables.keySet()));
            } else if (window != null && !body.isJoin()) {
                scope.report(record.site(), Message.WINDOW_TAKES_RECORD, method.name(), record.name(), typeName);
            } else if (first != null && !record.equals(first)) {
                scope.report(record.site(), Message.SECOND_RECORD, record.name(), method.name(), first.name());
            } else if (type != null && served.get(0).confirmed() && !mirrors.fits(type, record.type())) {
                reportType(record, "it receives the record", typeName);
            }
        }
        if (!records.isEmpty()) {
            return;
        }
        boolean summarises = window != null || body.isJoin() || method.first(Role.AGGREGATE) != null;
        if (method.returns() == Call.Returns.FILTER && summarises) {
            scope.report(method.site(), Message.FILTER_WITHOUT_RECORD, method.name());
        } else if (!summarises && (method.returns() == Call.Returns.FILTER || method.first(Role.KEY) == null)) {
            scope.report(method.site(), Message.NO_RECORD, method.name(), typeName);
        }
    }

    /** The first that fits what arrives, else the first that does not look like a side table. */
    private @Nullable DeclaredParameter likeliestRecord(
            List<DeclaredParameter> candidates, @Nullable TypeMirror arriving) {
        return candidates.stream()
                .min(Comparator.comparing(
                                (DeclaredParameter each) -> arriving == null || !mirrors.fits(arriving, each.type()))
                        .thenComparing(each -> Mirrors.is(each.type(), Map.class)))
                .orElse(null);
    }

    /** A mistake, reported here or before, leaves its argument out. */
    private Call call(DeclaredMethod method, List<ResolvedInput> served, boolean timer) {
        checkKeyCount(method, served);
        List<Argument> arguments = new ArrayList<>();
        for (DeclaredParameter parameter : method.parameters()) {
            String name = parameter.name();
            TypeMirror type = parameter.type();
            Argument argument = switch (parameter.role()) {
                case RECORD -> new Argument.InputRecord(name, type);
                case KEY -> keyPart(method, parameter, served);
                case TIMESTAMP -> time(method, parameter, timer ? List.of() : served);
                case CONSUMER -> emitter(parameter);
                case SUBTASK -> new Argument.SubtaskInfo(name, type);
                case METRICS -> new Argument.OperatorMetrics(name, type);
                case STATE, BROADCAST_STATE -> state(parameter, served);
                case KEY_CONTEXT -> hasKey(parameter, served, "A KeyContext") ? new Argument.Context(name, type) : null;
                case TIME_WINDOW -> windowBounds(method, parameter);
                case TABLE -> table(parameter);
                case JOIN ->
                    new Argument.JoinSide(
                            name, type, method.parameters(Role.JOIN).indexOf(parameter), JoinRules.side(parameter));
                case AGGREGATE -> aggregate(method, parameter, served.get(0));
            };
            if (argument != null) {
                arguments.add(argument);
            }
        }
        return method.toCall(List.copyOf(arguments));
    }

    private void checkKeyCount(DeclaredMethod method, List<ResolvedInput> served) {
        List<DeclaredParameter> keys = method.parameters(Role.KEY);
        int parts = served.isEmpty() ? 0 : served.get(0).declared().key().size();
        if (parts > 0 && !keys.isEmpty() && keys.size() != parts) {
            scope.report(
                    keys.get(keys.size() - 1).site(),
                    Message.KEY_COUNT,
                    method.name(),
                    Wording.count(parts, "part"),
                    Wording.count(keys.size(), "@Key parameter"));
        }
    }

    private @Nullable Argument keyPart(DeclaredMethod method, DeclaredParameter parameter, List<ResolvedInput> served) {
        List<DeclaredParameter> keys = method.parameters(Role.KEY);
        List<FieldPath> key = hasKey(parameter, served, "@Key") ? served.get(0).key() : null;
        if (key == null || key.size() != keys.size()) {
            return null;
        }
        int index = keys.indexOf(parameter);
        TypeMirror part = key.get(index).declaredType();
        if (!mirrors.passes(part, parameter.type())) {
            String path = key.get(index).text();
            reportType(
                    parameter, "it receives the key" + (path.isEmpty() ? "" : " \"" + path + "\""), Wording.type(part));
        }
        return new Argument.KeyPart(parameter.name(), parameter.type(), index);
    }

    private boolean hasKey(DeclaredParameter parameter, List<ResolvedInput> served, String needer) {
        if (served.stream().anyMatch(ResolvedInput::isKeyed)) {
            return true;
        }
        if (inputs.stream().anyMatch(ResolvedInput::isKeyed)) {
            scope.reporter()
                    .reportOnce(served, parameter.site(), Message.UNKEYED_INPUT, parameter.name(), operator.name());
        } else {
            reportNoKey(parameter.site(), needer);
        }
        return false;
    }

    private void reportNoKey(Site site, String needer) {
        scope.reporter().reportOnce(operator, site, Message.NEEDS_KEY, needer, operator.name());
    }

    private Argument state(DeclaredParameter parameter, List<ResolvedInput> served) {
        boolean perKey = body.mark(InTimeOrder.class) != null || inputs.stream().anyMatch(ResolvedInput::isKeyed);
        if (parameter.role() == Role.STATE && perKey) {
            hasKey(parameter, served, "@State under @InTimeOrder");
        }
        return new Argument.StateObject(parameter.name(), parameter.type());
    }

    /** Takes the inputs whose records' time is passed: none for a timer. */
    private Argument time(DeclaredMethod method, DeclaredParameter parameter, List<ResolvedInput> timed) {
        boolean instant = Mirrors.is(parameter.type(), Instant.class);
        if (!instant && mirrors.unboxed(parameter.type()).getKind() != TypeKind.LONG) {
            reportType(parameter, "it receives a @Timestamp", "long or Instant");
        }
        if (window instanceof WindowSpec.UntilEnd) {
            scope.report(parameter.site(), Message.RESULT_HAS_NO_TIME, method.name(), parameter.name());
        } else if (window == null || !window.hasBounds()) {
            timed.forEach(input -> input.requireEventTime(scope, parameter.site(), "@Timestamp"));
        }
        return new Argument.Time(parameter.name(), parameter.type(), instant);
    }

    private Argument emitter(DeclaredParameter parameter) {
        DeclaredOutput output = body.outputs().stream()
                .filter(each -> each.consumers().contains(parameter.name()))
                .findFirst()
                .orElseThrow();
        return new Argument.Emitter(
                parameter.name(),
                parameter.type(),
                output.name(),
                parameter.consumerKind(),
                parameter.consumed(mirrors.types()));
    }

    private Argument windowBounds(DeclaredMethod method, DeclaredParameter parameter) {
        if (window == null || !window.hasBounds()) {
            scope.report(parameter.site(), Message.NO_WINDOW_BOUNDS, method.name(), parameter.name());
        }
        return new Argument.WindowBounds(parameter.name(), parameter.type());
    }

    private Argument table(DeclaredParameter parameter) {
        tables.getOrDefault(parameter.name(), Optional.empty()).ifPresent(table -> {
            TypeMirror key = mirrors.boxed(table.key().type());
            TypeMirror row = table.call().valueType();
            TypeMirror takenKey = Mirrors.produced((DeclaredType) parameter.type(), 0);
            TypeMirror takenRow = Mirrors.produced((DeclaredType) parameter.type(), 1);
            if (takenKey == null || takenRow == null || !mirrors.same(key, takenKey) || !mirrors.same(row, takenRow)) {
                reportType(
                        parameter,
                        "it receives a side table",
                        "Map<" + Wording.type(key) + ", " + Wording.type(row) + ">");
            }
        });
        return new Argument.Table(parameter.name(), parameter.type());
    }

    private @Nullable Argument aggregate(DeclaredMethod method, DeclaredParameter parameter, ResolvedInput input) {
        TypeMirror type = input.flow().type();
        return type == null || !input.confirmed() ? null : AggregateRules.resolve(scope, method, parameter, type);
    }

    private void reportType(DeclaredParameter parameter, String reason, String expected) {
        scope.report(
                parameter.site(),
                Message.PARAMETER_TYPE,
                parameter.name(),
                Wording.type(parameter.type()),
                reason,
                expected);
    }
}
