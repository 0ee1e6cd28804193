package dev.fuseline.processor.check;

import dev.fuseline.EventTime;
import dev.fuseline.Window;
import dev.fuseline.Within;
import dev.fuseline.processor.message.Message;
import dev.fuseline.processor.message.Site;
import dev.fuseline.processor.message.Wording;
import dev.fuseline.processor.model.Call;
import dev.fuseline.processor.model.OperatorOutput;
import dev.fuseline.processor.read.DeclaredMethod;
import dev.fuseline.processor.read.DeclaredOperator;
import dev.fuseline.processor.read.DeclaredOutput;
import dev.fuseline.processor.read.DeclaredParameter;
import dev.fuseline.processor.read.DeclaredParameter.Role;
import dev.fuseline.processor.read.Mark;
import dev.fuseline.processor.read.Mirrors;
import dev.fuseline.processor.read.Scope;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Finds the type of each of an operator's outputs, and whether its records carry event time. */
final class OutputResolver {
    private record Emission(@Nullable TypeMirror type, Site site) {}

    private final Scope scope;
    private final Mirrors mirrors;
    private final TypeRules types;

    OutputResolver(Scope scope) {
        this.scope = scope;
        this.mirrors = scope.mirrors();
        this.types = new TypeRules(scope);
    }

    /** By the outputs' names. */
    Map<String, Flow> resolve(String operator, DeclaredOperator.Body body, List<ResolvedInput> inputs) {
        Map<String, Flow> flows = new LinkedHashMap<>();
        for (DeclaredOutput output : body.outputs()) {
            String name = Wiring.qualified(operator, output.name());
            TypeMirror type = switch (output.role()) {
                case MAIN, SIDE -> merge(name, emissions(body, output, inputs));
                case LATE ->
                    flows.getOrDefault(OperatorOutput.MAIN, Flow.UNKNOWN).type();
                case REJECTED -> mirrors.named("dev.fuseline.io.Rejected");
            };
            flows.put(output.name(), new Flow(type, untimed(name, output, body, inputs)));
        }
        return flows;
    }

    private List<Emission> emissions(DeclaredOperator.Body body, DeclaredOutput output, List<ResolvedInput> inputs) {
        List<Emission> emissions = new ArrayList<>();
        List<DeclaredMethod> methods = body.methods();
        for (int i = 0; i < methods.size(); i++) {
            DeclaredMethod method = methods.get(i);
            if (output.role() == OperatorOutput.Role.MAIN && method.returns() == Call.Returns.FILTER) {
                boolean known =
                        method.first(Role.RECORD) != null && inputs.get(i).confirmed();
                emissions.add(new Emission(known ? inputs.get(i).flow().type() : null, method.site()));
            } else if (output.role() == OperatorOutput.Role.MAIN && method.emitsByReturning()) {
                emissions.add(new Emission(method.valueType(), method.site()));
            }
            for (DeclaredParameter consumer : method.parameters(Role.CONSUMER)) {
                if (output.consumers().contains(consumer.name())) {
                    emissions.add(new Emission(consumer.consumed(mirrors.types()), consumer.site()));
                }
            }
        }
        return emissions;
    }

    private @Nullable TypeMirror merge(String output, List<Emission> emissions) {
        List<TypeMirror> known = new ArrayList<>();
        for (Emission emission : emissions) {
            TypeMirror type = emission.type();
            if (type == null) {
                return null;
            }
            known.add(type);
        }
        TypeMirror widest = mirrors.widest(known);
        if (widest != null) {
            types.requireCopy(widest, emissions.get(0).site());
            return widest;
        }
        TypeMirror first = known.get(0);
        int other = IntStream.range(1, known.size())
                .filter(i -> !mirrors.fits(known.get(i), first))
                .findFirst()
                .orElseThrow();
        scope.report(
                emissions.get(other).site(),
                Message.OUTPUT_MISMATCH,
                output,
                Wording.typeBeside(first, known.get(other)),
                Wording.typeBeside(known.get(other), first));
        return null;
    }

    private static Flow.@Nullable Untimed untimed(
            String name, DeclaredOutput output, DeclaredOperator.Body body, List<ResolvedInput> inputs) {
        boolean main = output.role() == OperatorOutput.Role.MAIN;
        Mark window = body.mark(Window.class);
        if (body.mark(EventTime.class) != null || body.shape().isSource()) {
            return main && body.mark(EventTime.class) != null ? null : new Flow.Untimed(name, main);
        }
        if (window != null && window.flag("untilEnd", false)) {
            return new Flow.Untimed(name, false);
        }
        boolean bounded = (window != null && window.number("count", 0) == 0) || body.mark(Within.class) != null;
        if (body.isJoin() && !bounded) {
            // A partner without a time may come at any moment, and its pairs would fall behind the watermark.
            return inputs.stream()
                    .map(input -> input.flow().untimed())
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
        }
        boolean anyTimed = inputs.stream().anyMatch(input -> input.flow().untimed() == null);
        return bounded || anyTimed ? null : inputs.get(0).flow().untimed();
    }
}
