package dev.fuseline.processor.read;

import dev.fuseline.Accumulator;
import dev.fuseline.BroadcastState;
import dev.fuseline.Count;
import dev.fuseline.CountDistinct;
import dev.fuseline.Join;
import dev.fuseline.Key;
import dev.fuseline.Max;
import dev.fuseline.Mean;
import dev.fuseline.Min;
import dev.fuseline.Param;
import dev.fuseline.Records;
import dev.fuseline.State;
import dev.fuseline.Sum;
import dev.fuseline.Timestamp;
import dev.fuseline.Top;
import dev.fuseline.processor.message.Message;
import dev.fuseline.processor.message.Site;
import dev.fuseline.processor.message.Wording;
import dev.fuseline.processor.read.DeclaredParameter.Role;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;

/** Gives each parameter of a method its role. */
final class ParameterReader {
    private static final List<Class<? extends Annotation>> ANNOTATIONS = List.of(
            Key.class,
            Timestamp.class,
            State.class,
            BroadcastState.class,
            Join.class,
            Count.class,
            Sum.class,
            Min.class,
            Max.class,
            Mean.class,
            CountDistinct.class,
            Top.class,
            Records.class);

    private final Scope scope;
    private final Set<String> sideTables;

    ParameterReader(Scope scope, Set<String> sideTables) {
        this.scope = scope;
        this.sideTables = sideTables;
    }

    List<DeclaredParameter> read(ExecutableElement method, ExecutableType type, Set<Integer> nullable) {
        List<DeclaredParameter> parameters = new ArrayList<>();
        for (int i = 0; i < method.getParameters().size(); i++) {
            parameters.add(
                    read(method.getParameters().get(i), type.getParameterTypes().get(i), nullable.contains(i)));
        }
        if (hasLostNames(method) && dependsOnNames(parameters)) {
            scope.report(Site.of(method), Message.LOST_PARAMETER_NAME, method.getSimpleName());
        }
        return List.copyOf(parameters);
    }

    private DeclaredParameter read(VariableElement element, TypeMirror type, boolean nullable) {
        List<Mark> marks = Mark.findAll(element, ANNOTATIONS);
        if (marks.size() > 1) {
            Mark second = marks.get(1);
            scope.report(
                    second.site(),
                    Message.TWO_ROLES,
                    element.getSimpleName(),
                    marks.get(0).name(),
                    second.name());
        }
        Mark option = Mark.find(element, Param.class);
        if (option != null) {
            scope.report(option.site(), Message.PARAM_ON_METHOD, element.getSimpleName());
        }
        if (Mirrors.is(type, Consumer.class) && Mirrors.consumed((DeclaredType) type, 0) == null) {
            scope.report(Site.of(element), Message.VAGUE_TYPE, Wording.type(type), "Consumer");
        }
        return marks.isEmpty()
                ? new DeclaredParameter(element, type, roleOf(element, type), null, nullable)
                : new DeclaredParameter(element, type, roleOf(marks.get(0)), marks.get(0), nullable);
    }

    private static Role roleOf(Mark mark) {
        return switch (mark.name()) {
            case "Key" -> Role.KEY;
            case "Timestamp" -> Role.TIMESTAMP;
            case "State" -> Role.STATE;
            case "BroadcastState" -> Role.BROADCAST_STATE;
            case "Join" -> Role.JOIN;
            default -> Role.AGGREGATE;
        };
    }

    private Role roleOf(VariableElement element, TypeMirror type) {
        return switch (Mirrors.nameOf(type)) {
            case "java.util.function.Consumer",
                    "java.util.function.LongConsumer",
                    "java.util.function.IntConsumer",
                    "java.util.function.DoubleConsumer" -> Role.CONSUMER;
            case "dev.fuseline.Subtask" -> Role.SUBTASK;
            case "dev.fuseline.Metrics" -> Role.METRICS;
            case "dev.fuseline.KeyContext" -> Role.KEY_CONTEXT;
            case "dev.fuseline.TimeWindow" -> Role.TIME_WINDOW;
            case "java.util.Map" -> sideTables.contains(element.getSimpleName().toString()) ? Role.TABLE : Role.RECORD;
            default -> scope.mirrors().extendsType(type, Accumulator.class) ? Role.AGGREGATE : Role.RECORD;
        };
    }

    /** Whether the names are those that a compiler makes up for a class file without any. */
    private boolean hasLostNames(ExecutableElement method) {
        List<? extends VariableElement> parameters = method.getParameters();
        return !scope.reporter().isBeingCompiled(method)
                && IntStream.range(0, parameters.size())
                        .allMatch(i -> parameters.get(i).getSimpleName().contentEquals("arg" + i));
    }

    private static boolean dependsOnNames(List<DeclaredParameter> parameters) {
        List<Role> roles = parameters.stream().map(DeclaredParameter::role).toList();
        return roles.contains(Role.STATE)
                || roles.contains(Role.BROADCAST_STATE)
                || roles.contains(Role.AGGREGATE)
                || Collections.frequency(roles, Role.CONSUMER) > 1
                || Collections.frequency(roles, Role.RECORD) > 1;
    }
}
