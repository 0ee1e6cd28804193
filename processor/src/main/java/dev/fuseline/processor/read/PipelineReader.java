package dev.fuseline.processor.read;

import dev.fuseline.OnFlush;
import dev.fuseline.OnOpen;
import dev.fuseline.OnTimer;
import dev.fuseline.SideTable;
import dev.fuseline.processor.message.Message;
import dev.fuseline.processor.message.Wording;
import dev.fuseline.processor.model.Call;
import dev.fuseline.processor.model.LaunchSpec;
import dev.fuseline.processor.model.LifecycleCalls;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;

/** Reads a pipeline's declarations, and reports what is wrong with any of them by itself. */
public final class PipelineReader {
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}\\p{M}_$]+([ -][\\p{L}\\p{N}\\p{M}_$]+)*");

    private final Scope scope;
    private final List<Member> members;
    private final Map<String, List<Member>> operators = new LinkedHashMap<>();
    private final SignatureReader signatures;

    private PipelineReader(Scope scope) {
        this.scope = scope;
        this.members = new MemberScanner(scope).scan();
        for (Member member : members) {
            if (member.isOperator()) {
                operators
                        .computeIfAbsent(checkedName(member), name -> new ArrayList<>())
                        .add(member);
            }
        }
        this.signatures = new SignatureReader(
                scope, members(SideTable.class).stream().map(Member::name).collect(Collectors.toSet()));
    }

    /** Returns null after reporting that the class cannot be a pipeline at all. */
    public static @Nullable DeclaredPipeline read(Scope scope) {
        if (!ClassRules.check(scope)) {
            return null;
        }
        PipelineReader reader = new PipelineReader(scope);
        ExecutableElement constructor = OptionReader.mainConstructor(scope);
        List<LaunchSpec.Option> params = constructor == null ? List.of() : new OptionReader(scope).read(constructor);
        return new DeclaredPipeline(reader.operators(), reader.sideTables(), constructor, params);
    }

    private List<DeclaredOperator> operators() {
        Map<String, List<Member>> timers = new HashMap<>();
        for (Member timer : members(OnTimer.class)) {
            refuseHints(timer, "a timer method");
            for (String operator : operatorsNamedBy(Objects.requireNonNull(timer.role()))) {
                timers.computeIfAbsent(operator, name -> new ArrayList<>()).add(timer);
            }
        }
        Map<String, LifecycleCalls> lifecycles = lifecycles();
        OperatorReader reader = new OperatorReader(
                scope, signatures, members.stream().filter(Member::isOperator).toList());
        List<DeclaredOperator> read = new ArrayList<>();
        operators.forEach((name, methods) -> {
            LifecycleCalls calls = Objects.requireNonNull(lifecycles.get(name));
            LifecycleCalls fixed = new LifecycleCalls(
                    List.copyOf(calls.open()), List.copyOf(calls.flush()), List.copyOf(calls.close()));
            read.add(reader.read(methods, timers.getOrDefault(name, List.of()), fixed));
        });
        return List.copyOf(read);
    }

    private Map<String, LifecycleCalls> lifecycles() {
        Map<String, LifecycleCalls> lifecycles = new HashMap<>();
        for (String name : operators.keySet()) {
            lifecycles.put(name, new LifecycleCalls(new ArrayList<>(), new ArrayList<>(), new ArrayList<>()));
        }
        for (Member member : members) {
            if (MemberScanner.LIFECYCLE.stream().anyMatch(member::is)) {
                refuseHints(member, "a lifecycle method");
                Call call = signatures.readPlain(member, "a lifecycle method");
                for (Mark mark : Mark.findAll(member.element(), MemberScanner.LIFECYCLE)) {
                    for (String operator : operatorsNamedBy(mark)) {
                        if (call != null) {
                            phase(Objects.requireNonNull(lifecycles.get(operator)), mark)
                                    .add(call);
                        }
                    }
                }
            }
        }
        return lifecycles;
    }

    private static List<Call> phase(LifecycleCalls calls, Mark mark) {
        if (mark.is(OnOpen.class)) {
            return calls.open();
        }
        return mark.is(OnFlush.class) ? calls.flush() : calls.close();
    }

    private Set<String> operatorsNamedBy(Mark mark) {
        Set<String> known = operators.keySet();
        Set<String> named = new LinkedHashSet<>();
        List<Text> names = mark.texts("value");
        for (Text name : names.isEmpty() ? List.of(new Text("", mark.site())) : names) {
            if (known.contains(name.value())) {
                named.add(name.value());
            } else {
                scope.report(
                        name.site(),
                        Message.UNKNOWN_OPERATOR,
                        mark.name(),
                        name.value(),
                        scope.pipelineName(),
                        Wording.suggestion(name.value(), known),
                        Wording.list(known));
                // A timer may be its operator's only output, so it goes where it was probably meant to.
                Wording.nearest(name.value(), known).ifPresent(named::add);
            }
        }
        return named;
    }

    private Map<String, Optional<DeclaredPipeline.Table>> sideTables() {
        Map<String, Optional<DeclaredPipeline.Table>> tables = new LinkedHashMap<>();
        for (Member member : members(SideTable.class)) {
            refuseHints(member, "a side table");
            String name = checkedName(member);
            if (operators.containsKey(name) || tables.containsKey(name)) {
                scope.report(member.nameSite(), Message.DUPLICATE_NAME, scope.pipelineName(), name);
            }
            Text key = Objects.requireNonNull(member.role()).text("value");
            Optional<Call> call = Optional.ofNullable(signatures.readPlain(member, "a side table"));
            tables.putIfAbsent(name, call.map(each -> new DeclaredPipeline.Table(each, key)));
        }
        return tables;
    }

    private String checkedName(Member member) {
        if (!member.name().equals(member.methodName())
                && !NAME.matcher(member.name()).matches()) {
            scope.report(member.nameSite(), Message.BAD_NAME, member.name());
        }
        return member.name();
    }

    private void refuseHints(Member member, String what) {
        for (Mark hint : Mark.findAll(member.element(), MemberScanner.HINTS)) {
            scope.report(
                    hint.site(), Message.MISPLACED_ANNOTATION, hint.name(), member.methodName(), what, "an operator");
        }
    }

    private List<Member> members(Class<? extends Annotation> role) {
        return members.stream().filter(member -> member.is(role)).toList();
    }
}
