package dev.fuseline.processor.check;

import dev.fuseline.Records;
import dev.fuseline.Top;
import dev.fuseline.Window;
import dev.fuseline.processor.message.Message;
import dev.fuseline.processor.message.Site;
import dev.fuseline.processor.message.Wording;
import dev.fuseline.processor.model.Call;
import dev.fuseline.processor.model.OperatorInput.Upstream;
import dev.fuseline.processor.read.DeclaredInput;
import dev.fuseline.processor.read.DeclaredMethod;
import dev.fuseline.processor.read.DeclaredOperator;
import dev.fuseline.processor.read.DeclaredParameter;
import dev.fuseline.processor.read.DeclaredParameter.Role;
import dev.fuseline.processor.read.Mark;
import dev.fuseline.processor.read.Mirrors;
import dev.fuseline.processor.read.Scope;
import dev.fuseline.processor.read.Text;
import dev.fuseline.processor.types.FieldPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Matches what arrives at an operator to what its methods take, and finds the keys. */
final class InputResolver {
    /** What a method asks for; {@code exact} if generated code must hold the records as just that type. */
    private record Wanted(TypeMirror type, Site site, boolean exact) {}

    private final Scope scope;
    private final Mirrors mirrors;
    private final TypeRules types;
    private final Wiring wiring;
    private final Map<Upstream, Flow> flows;

    InputResolver(Scope scope, Wiring wiring, Map<Upstream, Flow> flows) {
        this.scope = scope;
        this.mirrors = scope.mirrors();
        this.types = new TypeRules(scope);
        this.wiring = wiring;
        this.flows = flows;
    }

    /** An accumulator or a {@code TimeWindow} can also travel as a record; only what arrives tells which is meant. */
    DeclaredOperator.Body settleRecords(DeclaredOperator operator, DeclaredOperator.Body body) {
        if (body.shape().isSource() || body.isJoin() || body.mark(Window.class) != null) {
            return body;
        }
        List<DeclaredMethod> handlers = new ArrayList<>(body.handlers());
        for (int i = 0; i < handlers.size(); i++) {
            DeclaredMethod method = handlers.get(i);
            List<Wiring.Link> links = wiring.links(operator).get(i);
            TypeMirror arriving = links.isEmpty() ? null : flow(links.get(0)).type();
            if (method.first(Role.RECORD) == null) {
                handlers.set(
                        i,
                        method.parameters().stream()
                                .filter(each -> each.role() == Role.TIME_WINDOW
                                        || (each.role() == Role.AGGREGATE && each.mark() == null))
                                .filter(each -> arriving == null || mirrors.fits(arriving, each.type()))
                                .findFirst()
                                .map(method::withRecord)
                                .orElse(method));
            }
        }
        return body.withHandlers(List.copyOf(handlers));
    }

    List<ResolvedInput> resolve(DeclaredOperator operator, DeclaredOperator.Body body) {
        List<ResolvedInput> inputs = new ArrayList<>();
        for (int i = 0; i < operator.inputs().size(); i++) {
            DeclaredMethod method = body.handlers().get(body.isJoin() ? 0 : i);
            inputs.add(
                    resolve(operator.inputs().get(i), wiring.links(operator).get(i), method, wanted(body, method, i)));
        }
        if (inputs.size() == 2) {
            requireEqualKeys(operator.name(), inputs.get(0), inputs.get(1));
        }
        return inputs;
    }

    private ResolvedInput resolve(
            DeclaredInput input, List<Wiring.Link> links, DeclaredMethod method, @Nullable Wanted wanted) {
        int errors = scope.errors();
        TypeMirror arriving = arrivingType(links, method, wanted);
        boolean mismatch = scope.errors() > errors;
        TypeMirror type = arriving != null || wanted == null ? arriving : wanted.type();
        Flow.Untimed untimed = links.stream()
                .map(link -> flow(link).untimed())
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        List<FieldPath> key = input.key().isEmpty() ? List.of() : null;
        if (key == null && type != null && !mismatch) {
            key = key(type, input.key());
        }
        return new ResolvedInput(input, links, new Flow(type, untimed), arriving != null, key);
    }

    private @Nullable List<FieldPath> key(TypeMirror type, List<Text> paths) {
        List<FieldPath> key = paths.stream()
                .map(path -> types.key(type, path))
                .filter(Objects::nonNull)
                .toList();
        return key.size() == paths.size() ? key : null;
    }

    private @Nullable Wanted wanted(DeclaredOperator.Body body, DeclaredMethod method, int input) {
        if (method.returns() == Call.Returns.OUTPUT) {
            return new Wanted(method.valueType(), method.site(), true);
        }
        if (body.isJoin()) {
            DeclaredParameter side = method.parameters(Role.JOIN).get(input);
            TypeMirror element = AggregateRules.listElement(side.type());
            return new Wanted(element == null ? side.type() : element, side.site(), element != null);
        }
        DeclaredParameter record = method.first(Role.RECORD);
        for (DeclaredParameter aggregate : method.parameters(Role.AGGREGATE)) {
            Mark mark = aggregate.mark();
            TypeMirror element = AggregateRules.listElement(aggregate.type());
            boolean holdsRecords = mark != null && (mark.is(Top.class) || mark.is(Records.class));
            if (holdsRecords && element != null && (record == null || mirrors.fits(element, record.type()))) {
                return new Wanted(element, aggregate.site(), true);
            }
        }
        // Of several candidates for the record, all but one are a mistake of another kind.
        boolean one = method.parameters(Role.RECORD).size() == 1;
        return record == null || !one || body.mark(Window.class) != null
                ? null
                : new Wanted(record.type(), record.site(), false);
    }

    /** Returns null if a mistake, here or upstream, hides the type. */
    private @Nullable TypeMirror arrivingType(List<Wiring.Link> links, DeclaredMethod method, @Nullable Wanted wanted) {
        List<TypeMirror> arriving = new ArrayList<>();
        for (Wiring.Link link : links) {
            TypeMirror type = flow(link).type();
            if (type != null && wanted != null && !mirrors.fits(type, wanted.type())) {
                reportMismatch(method, wanted, link, type);
                return null;
            }
            if (type != null) {
                arriving.add(type);
            }
        }
        if (arriving.isEmpty() || arriving.size() < links.size()) {
            return null;
        }
        TypeMirror widest = mirrors.widest(arriving);
        if (wanted != null) {
            boolean keep = widest != null && (!wanted.exact() || mirrors.same(widest, wanted.type()));
            return keep ? widest : mirrors.boxed(wanted.type());
        }
        if (widest == null) {
            TypeMirror first = arriving.get(0);
            int other = IntStream.range(1, links.size())
                    .filter(i -> !mirrors.fits(arriving.get(i), first))
                    .findFirst()
                    .orElseThrow();
            scope.report(
                    links.get(other).name().site(),
                    Message.UNION_MISMATCH,
                    method.name(),
                    Wording.typeBeside(first, arriving.get(other)),
                    Wording.typeBeside(arriving.get(other), first));
        }
        return widest;
    }

    private void reportMismatch(DeclaredMethod method, Wanted wanted, Wiring.Link link, TypeMirror type) {
        List<String> fitting = new ArrayList<>();
        flows.forEach((output, flow) -> {
            if (flow.type() != null && mirrors.fits(flow.type(), wanted.type())) {
                fitting.add(Wiring.qualified(output.operator(), output.output()));
            }
        });
        String advice = fitting.isEmpty() ? "" : " These would fit: " + Wording.list(fitting) + ".";
        if (method.first(Role.KEY) != null && method.first(Role.RECORD) != null) {
            advice += " A parameter that is not the record needs an annotation, such as @Count or @State.";
        }
        scope.report(
                wanted.site(),
                Message.TYPE_MISMATCH,
                method.name(),
                Wording.typeBeside(wanted.type(), type),
                link.name().value(),
                Wording.typeBeside(type, wanted.type()),
                advice);
    }

    private void requireEqualKeys(String operator, ResolvedInput first, ResolvedInput second) {
        List<FieldPath> a = first.key();
        List<FieldPath> b = second.key();
        if (a == null || b == null || a.isEmpty() || b.isEmpty()) {
            return;
        }
        if (a.size() != b.size()
                || !IntStream.range(0, a.size())
                        .allMatch(i -> mirrors.same(a.get(i).type(), b.get(i).type()))) {
            scope.report(second.declared().key().get(0).site(), Message.KEYS_DIFFER, operator, keyType(a), keyType(b));
        }
    }

    private static String keyType(List<FieldPath> key) {
        String parts =
                key.stream().map(part -> Wording.type(part.declaredType())).collect(Collectors.joining(", "));
        return key.size() == 1 ? parts : "(" + parts + ")";
    }

    private Flow flow(Wiring.Link link) {
        return link.upstream() == null ? Flow.UNKNOWN : flows.getOrDefault(link.upstream(), Flow.UNKNOWN);
    }
}
