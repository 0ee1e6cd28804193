package dev.fuseline.processor.read;

import dev.fuseline.EventTime;
import dev.fuseline.KeyBy;
import dev.fuseline.OnTimer;
import dev.fuseline.Partition;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Transform;
import dev.fuseline.plan.StreamNode;
import dev.fuseline.processor.message.Message;
import dev.fuseline.processor.message.Site;
import dev.fuseline.processor.message.Wording;
import dev.fuseline.processor.model.Call;
import dev.fuseline.processor.model.LifecycleCalls;
import dev.fuseline.processor.model.Operator.Shape;
import dev.fuseline.processor.model.OperatorOutput;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts together the methods that make up one operator. */
final class OperatorReader {
    private final Scope scope;
    private final SignatureReader signatures;
    private final InputReader inputReader;
    private final OutputReader outputReader;

    OperatorReader(Scope scope, SignatureReader signatures, List<Member> operators) {
        this.scope = scope;
        this.signatures = signatures;
        this.inputReader = new InputReader(scope, operators);
        Set<String> namesRead = new HashSet<>();
        for (Member member : operators) {
            member.from().forEach(name -> namesRead.add(name.value()));
            member.joins().forEach(join -> join.texts("from").forEach(name -> namesRead.add(name.value())));
        }
        this.outputReader = new OutputReader(scope, namesRead);
    }

    /** Reads the operator that these methods, which share a name, declare. */
    DeclaredOperator read(List<Member> members, List<Member> timers, LifecycleCalls lifecycle) {
        int errors = scope.errors();
        Member first = members.get(0);
        List<DeclaredInput> inputs = members.stream()
                .flatMap(member -> inputReader.read(member).stream())
                .toList();
        DeclaredOperator.Body body = isOneOperator(members) ? body(members, timers, lifecycle) : null;
        return new DeclaredOperator(
                first.name(), kind(first), Site.of(first.element()), inputs, body, scope.errors() == errors);
    }

    private static StreamNode.Kind kind(Member member) {
        if (member.is(Source.class)) {
            return StreamNode.Kind.SOURCE;
        }
        return member.is(Sink.class) ? StreamNode.Kind.SINK : StreamNode.Kind.TRANSFORM;
    }

    private boolean isOneOperator(List<Member> members) {
        for (Member member : members) {
            if (member.role() == null) {
                Mark hint = Mark.findAll(member.element(), MemberScanner.HINTS).get(0);
                scope.report(hint.site(), Message.NO_ROLE, member.methodName(), hint.name());
                return false;
            }
        }
        Member first = members.get(0);
        boolean pair = members.size() == 2
                && members.stream()
                        .allMatch(each -> kind(each) == kind(first)
                                && !each.from().isEmpty()
                                && each.joins().isEmpty());
        if (members.size() > 1 && !pair) {
            reportDuplicate(members);
            return false;
        }
        List<Mark> joins = first.joins();
        if (!joins.isEmpty() && joins.size() != 2 && !first.is(Source.class)) {
            scope.report(joins.get(joins.size() - 1).site(), Message.JOIN_SIDES, first.methodName(), joins.size());
            return false;
        }
        return true;
    }

    private void reportDuplicate(List<Member> members) {
        Member last = members.get(members.size() - 1);
        scope.report(last.nameSite(), Message.DUPLICATE_NAME, scope.pipelineName(), last.name());
    }

    private DeclaredOperator.@Nullable Body body(List<Member> members, List<Member> timers, LifecycleCalls lifecycle) {
        List<DeclaredMethod> handlers = readAll(members);
        List<DeclaredMethod> timerMethods = readAll(timers);
        if (handlers.size() < members.size() || timerMethods.size() < timers.size()) {
            return null;
        }
        int errors = scope.errors();
        Member first = members.get(0);
        for (DeclaredMethod handler : handlers) {
            if (handlers.size() > 1 && handler.isAsync()) {
                scope.report(handler.site(), Message.ASYNC_PAIR, handler.name());
                return null;
            } else if (handlers.size() > 1 && handler.returns() == Call.Returns.OUTPUT) {
                reportDuplicate(members);
                return null;
            }
        }
        DeclaredMethod eventTimer = timer(first, timerMethods, false);
        DeclaredMethod clockTimer = timer(first, timerMethods, true);
        List<DeclaredMethod> methods =
                Stream.concat(handlers.stream(), timerMethods.stream()).toList();
        List<Mark> marks = marks(members);
        Mark eventTime = marks.stream()
                .filter(mark -> mark.is(EventTime.class))
                .findFirst()
                .orElse(null);
        List<DeclaredOutput> outputs =
                first.is(Sink.class) ? List.of() : outputReader.read(first.name(), methods, eventTime);
        if (first.is(Transform.class)
                && outputs.stream().noneMatch(output -> output.role() == OperatorOutput.Role.MAIN)) {
            scope.report(handlers.get(0).site(), Message.TRANSFORM_SIGNATURE, first.methodName());
        }
        return scope.errors() > errors
                ? null
                : new DeclaredOperator.Body(
                        shape(first, handlers.get(0)), handlers, eventTimer, clockTimer, lifecycle, outputs, marks);
    }

    private List<DeclaredMethod> readAll(List<Member> members) {
        return members.stream().map(signatures::read).filter(Objects::nonNull).toList();
    }

    private @Nullable DeclaredMethod timer(Member operator, List<DeclaredMethod> timers, boolean clock) {
        DeclaredMethod found = null;
        for (DeclaredMethod timer : timers) {
            Mark mark = Objects.requireNonNull(Mark.find(timer.element(), OnTimer.class));
            if (mark.flag("clock", false) != clock) {
                continue;
            }
            if (found != null) {
                scope.report(
                        mark.site(), Message.SECOND_TIMER, operator.name(), clock ? "clock" : "event", found.name());
            } else if (operator.is(Sink.class) && timer.emitsByReturning()) {
                scope.report(timer.site(), Message.TIMER_SIGNATURE, timer.name(), Wording.type(timer.returnType()));
            }
            found = timer;
        }
        return found;
    }

    /** The hints of all the methods. A key or partitioner is an input's own, so the two methods may differ there. */
    private List<Mark> marks(List<Member> members) {
        Map<String, Mark> marks = new LinkedHashMap<>();
        for (Member member : members) {
            for (Mark mark : Mark.findAll(member.element(), MemberScanner.HINTS)) {
                Mark earlier = marks.putIfAbsent(mark.name(), mark);
                if (earlier != null
                        && !mark.is(KeyBy.class)
                        && !mark.is(Partition.class)
                        && !mark.saysTheSameAs(earlier)) {
                    scope.report(mark.site(), Message.HINTS_DISAGREE, member.name(), mark.name());
                }
            }
        }
        return List.copyOf(marks.values());
    }

    private static Shape shape(Member member, DeclaredMethod method) {
        return switch (method.returns()) {
            case INPUT -> Shape.CONNECTOR_SOURCE;
            case ITERABLE, STREAM -> Shape.ITERABLE_SOURCE;
            case MORE -> Shape.POLLED_SOURCE;
            case OUTPUT -> Shape.CONNECTOR_SINK;
            case STAGE, STAGE_OF_NULLABLE, STAGE_OF_OPTIONAL -> Shape.ASYNC;
            case VOID, VALUE, NULLABLE, OPTIONAL, FILTER -> member.is(Sink.class) ? Shape.METHOD_SINK : Shape.TRANSFORM;
        };
    }
}
