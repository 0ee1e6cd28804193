package dev.fuseline.processor.check;

import dev.fuseline.plan.StreamNode;
import dev.fuseline.processor.message.Message;
import dev.fuseline.processor.message.Site;
import dev.fuseline.processor.message.Wording;
import dev.fuseline.processor.model.OperatorInput.Upstream;
import dev.fuseline.processor.model.OperatorOutput;
import dev.fuseline.processor.read.DeclaredInput;
import dev.fuseline.processor.read.DeclaredOperator;
import dev.fuseline.processor.read.DeclaredOutput;
import dev.fuseline.processor.read.DeclaredPipeline;
import dev.fuseline.processor.read.Scope;
import dev.fuseline.processor.read.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Who reads whom. Making one reports unknown names, cycles, unread outputs, and a missing source or sink. */
final class Wiring {
    /** One name in a {@code from}. The upstream is null if a mistake was reported instead. */
    record Link(Text name, @Nullable Upstream upstream) {}

    private final Scope scope;
    private final Set<String> tables;
    private final Map<String, DeclaredOperator> operators = new LinkedHashMap<>();
    private final Map<String, List<List<Link>>> links = new HashMap<>();
    private final Set<Upstream> read = new HashSet<>();

    /** Operators that a wrong name probably meant, whose unread outputs are therefore no second mistake. */
    private final Set<String> meant = new HashSet<>();

    private boolean anyMayBeMeant;
    private final Set<DeclaredOperator> ordered = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<DeclaredOperator> order = new ArrayList<>();

    Wiring(Scope scope, DeclaredPipeline pipeline) {
        this.scope = scope;
        this.tables = pipeline.sideTables().keySet();
        pipeline.operators().forEach(operator -> operators.put(operator.name(), operator));
        for (DeclaredOperator operator : operators.values()) {
            links.put(
                    operator.name(),
                    operator.inputs().stream()
                            .map(input -> link(operator, input))
                            .toList());
        }
        operators.values().forEach(this::order);
        requireSourceAndSink();
        if (!anyMayBeMeant) {
            operators.values().forEach(this::requireRead);
        }
    }

    /** Each operator after those it reads, but for an edge that closes a cycle. */
    List<DeclaredOperator> topologicalOrder() {
        return order;
    }

    DeclaredOperator operator(String name) {
        return Objects.requireNonNull(operators.get(name), name);
    }

    /** The links of each input. */
    List<List<Link>> links(DeclaredOperator operator) {
        return Objects.requireNonNull(links.get(operator.name()));
    }

    boolean isRead(DeclaredOperator operator, DeclaredOutput output) {
        return read.contains(new Upstream(operator.name(), output.name()));
    }

    private List<Link> link(DeclaredOperator reader, DeclaredInput input) {
        anyMayBeMeant |= input.from().isEmpty();
        List<Link> linked = new ArrayList<>();
        for (Text name : input.from()) {
            Upstream upstream = resolve(reader, name);
            if (upstream != null) {
                read.add(upstream);
            }
            linked.add(new Link(name, upstream));
        }
        return linked;
    }

    private @Nullable Upstream resolve(DeclaredOperator reader, Text name) {
        int dot = operators.containsKey(name.value()) ? -1 : name.value().indexOf('.');
        String operatorName = dot < 0 ? name.value() : name.value().substring(0, dot);
        DeclaredOperator operator = operators.get(operatorName);
        if (operator == null) {
            reportUnknown(reader, name, operatorName);
            return null;
        }
        if (operator.kind() == StreamNode.Kind.SINK) {
            scope.report(name.site(), Message.READS_SINK, reader.name(), operatorName);
            anyMayBeMeant = true;
            return null;
        }
        String outputName = dot < 0 ? OperatorOutput.MAIN : name.value().substring(dot + 1);
        DeclaredOperator.Body body = operator.body();
        if (body == null) {
            return new Upstream(operatorName, outputName);
        }
        Optional<DeclaredOutput> output = body.outputs().stream()
                .filter(each -> each.name().equals(outputName))
                .findFirst()
                .or(() -> body.outputs().stream()
                        .filter(each -> each.consumers().contains(outputName))
                        .findFirst());
        if (output.isPresent()) {
            return new Upstream(operatorName, output.get().name());
        }
        meant.add(operatorName);
        if (outputName.equals("late")) {
            reportNoLateOutput(reader, name, operatorName);
        } else {
            List<String> known = body.outputs().stream()
                    .map(each -> qualified(operatorName, each.name()))
                    .toList();
            scope.report(
                    name.site(),
                    Message.UNKNOWN_OUTPUT,
                    reader.name(),
                    name.value(),
                    operatorName,
                    Wording.suggestion(name.value(), known),
                    Wording.list(known));
        }
        return null;
    }

    /** Elsewhere it is a window that turns late records away, so its name is the one that people try first. */
    private void reportNoLateOutput(DeclaredOperator reader, Text name, String operatorName) {
        List<String> diverting = operators.values().stream()
                .filter(each -> each.body() != null
                        && each.body().outputs().stream().anyMatch(output -> output.role() == OperatorOutput.Role.LATE))
                .map(DeclaredOperator::name)
                .toList();
        meant.addAll(diverting);
        String advice = diverting.isEmpty()
                ? ""
                : " Read "
                        + Wording.list(
                                diverting.stream().map(each -> each + ".late").toList()) + ".";
        scope.report(name.site(), Message.NO_LATE_OUTPUT, reader.name(), name.value(), operatorName, advice);
    }

    private void reportUnknown(DeclaredOperator reader, Text name, String operatorName) {
        if (tables.contains(operatorName)) {
            scope.report(name.site(), Message.READS_TABLE, reader.name(), operatorName);
            anyMayBeMeant = true;
            return;
        }
        List<String> known = operators.values().stream()
                .filter(each ->
                        each.kind() != StreamNode.Kind.SINK && !each.name().equals(reader.name()))
                .map(DeclaredOperator::name)
                .toList();
        scope.report(
                name.site(),
                Message.UNKNOWN_INPUT,
                reader.name(),
                name.value(),
                scope.pipelineName(),
                Wording.suggestion(operatorName, known),
                Wording.list(known));
        Optional<String> nearest = Wording.nearest(operatorName, known);
        nearest.ifPresent(meant::add);
        anyMayBeMeant |= nearest.isEmpty();
    }

    /** Walks upstream with a stack of its own, since a pipeline declared from the sink up is as deep as it is long. */
    private void order(DeclaredOperator start) {
        List<String> path = new ArrayList<>();
        Set<String> onPath = new HashSet<>();
        Deque<Iterator<Link>> pending = new ArrayDeque<>();
        DeclaredOperator next = start;
        do {
            if (next != null && ordered.add(next)) {
                path.add(next.name());
                onPath.add(next.name());
                pending.push(links(next).stream().flatMap(List::stream).toList().iterator());
            }
            next = pending.isEmpty() ? null : step(path, onPath, pending);
        } while (!pending.isEmpty());
    }

    /** Returns the next operator to walk to, or null after finishing one or passing over a link. */
    private @Nullable DeclaredOperator step(List<String> path, Set<String> onPath, Deque<Iterator<Link>> pending) {
        if (!pending.element().hasNext()) {
            pending.pop();
            String finished = path.remove(path.size() - 1);
            onPath.remove(finished);
            order.add(operator(finished));
            return null;
        }
        Link link = pending.element().next();
        Upstream upstream = link.upstream();
        if (upstream != null && onPath.contains(upstream.operator())) {
            reportCycle(path.subList(path.indexOf(upstream.operator()), path.size()));
        }
        return upstream == null ? null : operator(upstream.operator());
    }

    /** The first of the operators reads the second, and so on. It is the first whose from points down the class. */
    private void reportCycle(List<String> readers) {
        String first = readers.get(0);
        String second = readers.get(1 % readers.size());
        Link culprit = links(operator(first)).stream()
                .flatMap(List::stream)
                .filter(link ->
                        link.upstream() != null && link.upstream().operator().equals(second))
                .findFirst()
                .orElseThrow();
        List<String> flow = new ArrayList<>(readers);
        flow.add(first);
        Collections.reverse(flow);
        scope.reporter().reportOnce(culprit, culprit.name().site(), Message.CYCLE, String.join(" -> ", flow));
        anyMayBeMeant = true;
    }

    private void requireSourceAndSink() {
        Set<StreamNode.Kind> kinds =
                operators.values().stream().map(DeclaredOperator::kind).collect(Collectors.toSet());
        if (operators.values().stream()
                .anyMatch(each -> each.body() == null && each.kind() == StreamNode.Kind.TRANSFORM)) {
            // That one may well be the missing source or sink under the wrong annotation.
            anyMayBeMeant |= !kinds.contains(StreamNode.Kind.SINK);
        } else if (!kinds.contains(StreamNode.Kind.SOURCE)) {
            scope.report(Site.of(scope.pipeline()), Message.NO_SOURCE, scope.pipelineName());
        } else if (!kinds.contains(StreamNode.Kind.SINK)) {
            scope.report(Site.of(scope.pipeline()), Message.NO_SINK, scope.pipelineName());
            anyMayBeMeant = true;
        }
    }

    private void requireRead(DeclaredOperator operator) {
        DeclaredOperator.Body body = operator.body();
        if (body == null || meant.contains(operator.name())) {
            return;
        }
        for (DeclaredOutput output : body.outputs()) {
            if (isRead(operator, output) || output.role() == OperatorOutput.Role.REJECTED) {
                continue;
            }
            // A fragment is right to leave its outputs to the pipeline.
            Site site = scope.reporter().isOwn(output.site().element()) ? output.site() : Site.of(scope.pipeline());
            if (output.role() == OperatorOutput.Role.LATE) {
                scope.report(site, Message.LATE_UNREAD, operator.name());
            } else {
                scope.report(site, Message.UNREAD_OUTPUT, qualified(operator.name(), output.name()));
            }
        }
    }

    static String qualified(String operator, String output) {
        return output.isEmpty() ? operator : operator + "." + output;
    }
}
