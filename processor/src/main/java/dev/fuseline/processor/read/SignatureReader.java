package dev.fuseline.processor.read;

import dev.fuseline.OnTimer;
import dev.fuseline.SideTable;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Transform;
import dev.fuseline.processor.message.Message;
import dev.fuseline.processor.message.Site;
import dev.fuseline.processor.message.Wording;
import dev.fuseline.processor.model.Argument;
import dev.fuseline.processor.model.Call;
import dev.fuseline.processor.model.Call.Returns;
import dev.fuseline.processor.read.DeclaredParameter.Role;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionStage;
import java.util.stream.BaseStream;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Matches a method's signature to the shapes that its annotation allows. */
final class SignatureReader {
    private record Result(Returns returns, TypeMirror value) {}

    private final Scope scope;
    private final Mirrors mirrors;
    private final ParameterReader parameterReader;

    SignatureReader(Scope scope, Set<String> sideTables) {
        this.scope = scope;
        this.mirrors = scope.mirrors();
        this.parameterReader = new ParameterReader(scope, sideTables);
    }

    /** Returns null after reporting that the signature fits no shape. */
    @Nullable
    DeclaredMethod read(Member member) {
        ExecutableElement method = member.element();
        if (!method.getTypeParameters().isEmpty()) {
            scope.report(Site.of(method), Message.GENERIC_METHOD, member.methodName());
            return null;
        }
        String hidden = mirrors.whyHidden(member.implementation());
        if (hidden != null) {
            scope.report(Site.of(member.implementation()), Message.UNREACHABLE_METHOD, member.methodName(), hidden);
        }
        if (method.getModifiers().contains(Modifier.STATIC)
                && Mirrors.ownerOf(method).getKind().isInterface()) {
            // Such a method is called through its interface.
            scope.requireVisible(Mirrors.ownerOf(method).asType(), Site.of(scope.pipeline()));
        }
        ExecutableType type = (ExecutableType)
                mirrors.types().asMemberOf((DeclaredType) scope.pipeline().asType(), method);
        int errors = scope.errors();
        List<DeclaredParameter> parameters = parameterReader.read(method, type, nullable(member));
        Result result = result(member, type.getReturnType(), parameters);
        if (result != null) {
            scope.requireVisible(result.value(), Site.of(method));
            parameters.forEach(parameter -> scope.requireVisible(parameter.type(), parameter.site()));
        }
        return result == null || scope.errors() > errors
                ? null
                : new DeclaredMethod(method, result.returns(), type.getReturnType(), result.value(), parameters);
    }

    /** Reads a method that is called outside the flow of records, and so takes only the subtask and the metrics. */
    @Nullable
    Call readPlain(Member member, String what) {
        DeclaredMethod method = read(member);
        if (method == null) {
            return null;
        }
        List<Argument> arguments = new ArrayList<>();
        for (DeclaredParameter parameter : method.parameters()) {
            if (parameter.role() == Role.SUBTASK) {
                arguments.add(new Argument.SubtaskInfo(parameter.name(), parameter.type()));
            } else if (parameter.role() == Role.METRICS) {
                arguments.add(new Argument.OperatorMetrics(parameter.name(), parameter.type()));
            } else {
                scope.report(
                        parameter.site(),
                        Message.PARAMETER_NOT_ALLOWED,
                        parameter.name(),
                        method.name(),
                        what,
                        "Subtask and Metrics");
            }
        }
        return method.toCall(List.copyOf(arguments));
    }

    private @Nullable Result result(Member member, TypeMirror type, List<DeclaredParameter> parameters) {
        if (member.is(Source.class)) {
            return source(member, type, parameters);
        }
        if (member.is(Transform.class)) {
            return transform(member, type);
        }
        if (member.is(Sink.class)) {
            return sink(member, type);
        }
        if (member.is(SideTable.class)) {
            DeclaredType input = mirrors.viewAs(type, Mirrors.INPUT);
            return input == null ? refuse(member, Message.TABLE_SIGNATURE) : holding(member, Returns.INPUT, input);
        }
        if (member.is(OnTimer.class)) {
            return type.getKind() == TypeKind.BOOLEAN || mirrors.extendsType(type, CompletionStage.class)
                    ? refuse(member, Message.TIMER_SIGNATURE, Wording.type(type))
                    : value(member, type);
        }
        return new Result(Returns.VOID, mirrors.types().getNoType(TypeKind.VOID));
    }

    private @Nullable Result source(Member member, TypeMirror type, List<DeclaredParameter> parameters) {
        if (type.getKind() == TypeKind.BOOLEAN && parameters.stream().anyMatch(each -> each.role() == Role.CONSUMER)) {
            return new Result(Returns.MORE, type);
        }
        DeclaredType input = mirrors.viewAs(type, Mirrors.INPUT);
        if (input != null) {
            return holding(member, Returns.INPUT, input);
        }
        DeclaredType iterable = mirrors.viewAs(type, Iterable.class.getName());
        // A Path iterates over its own names, which nobody means.
        if (iterable != null && !Mirrors.is(type, Path.class)) {
            return holding(member, Returns.ITERABLE, iterable);
        }
        DeclaredType stream = mirrors.viewAs(type, BaseStream.class.getName());
        return stream == null ? refuse(member, Message.SOURCE_SIGNATURE) : holding(member, Returns.STREAM, stream);
    }

    private @Nullable Result sink(Member member, TypeMirror type) {
        if (type.getKind() == TypeKind.VOID) {
            return new Result(Returns.VOID, type);
        }
        DeclaredType output = mirrors.viewAs(type, Mirrors.OUTPUT);
        return output == null ? refuse(member, Message.SINK_SIGNATURE) : holding(member, Returns.OUTPUT, output);
    }

    private @Nullable Result transform(Member member, TypeMirror type) {
        if (type.getKind() == TypeKind.BOOLEAN) {
            return new Result(Returns.FILTER, type);
        }
        if (mirrors.viewAs(type, Mirrors.INPUT) != null) {
            return refuse(member, Message.CONNECTOR_TRANSFORM, "Source");
        }
        if (mirrors.viewAs(type, Mirrors.OUTPUT) != null) {
            return refuse(member, Message.CONNECTOR_TRANSFORM, "Sink");
        }
        DeclaredType stage = mirrors.viewAs(type, CompletionStage.class.getName());
        if (stage == null) {
            return value(member, type);
        }
        Result result = holding(member, Returns.STAGE, stage);
        if (result != null && Mirrors.is(result.value(), Optional.class)) {
            return holding(member, Returns.STAGE_OF_OPTIONAL, (DeclaredType) result.value());
        }
        boolean nullable = !Collections.disjoint(nullable(member), Set.of(Nullness.RESULT, Nullness.INSIDE_RESULT));
        return result != null && nullable ? new Result(Returns.STAGE_OF_NULLABLE, result.value()) : result;
    }

    private @Nullable Result value(Member member, TypeMirror type) {
        if (type.getKind() == TypeKind.VOID) {
            return new Result(Returns.VOID, type);
        }
        if (mirrors.extendsType(type, BaseStream.class)
                || Mirrors.is(type, Iterator.class)
                || Mirrors.is(type, Iterable.class)) {
            return refuse(member, Message.RETURNS_MANY, Wording.type(type));
        }
        return switch (Mirrors.nameOf(type)) {
            case "java.util.concurrent.Future" -> refuse(member, Message.RETURNS_FUTURE, Wording.type(type));
            case "java.util.Optional" -> holding(member, Returns.OPTIONAL, (DeclaredType) type);
            case "java.util.OptionalInt", "java.util.OptionalLong", "java.util.OptionalDouble" ->
                refuse(member, Message.PRIMITIVE_OPTIONAL, Wording.type(type));
            default ->
                new Result(
                        nullable(member).contains(Nullness.RESULT)
                                        && !type.getKind().isPrimitive()
                                ? Returns.NULLABLE
                                : Returns.VALUE,
                        type);
        };
    }

    private Set<Integer> nullable(Member member) {
        return Stream.of(member.element(), member.implementation())
                .distinct()
                .flatMap(method -> Nullness.of(scope, method).stream())
                .collect(Collectors.toSet());
    }

    private @Nullable Result holding(Member member, Returns returns, DeclaredType holder) {
        TypeMirror value = returns == Returns.OUTPUT ? Mirrors.consumed(holder, 0) : Mirrors.produced(holder, 0);
        if (value == null) {
            TypeMirror written = member.element().getReturnType();
            scope.report(
                    Site.of(member.element()),
                    Message.VAGUE_TYPE,
                    Wording.type(written),
                    Wording.type(mirrors.types().erasure(written)));
            return null;
        }
        return new Result(returns, value);
    }

    private @Nullable Result refuse(Member member, Message message, String... details) {
        Object[] arguments = Stream.concat(Stream.of(member.methodName()), Stream.of(details))
                .toArray();
        scope.report(Site.of(member.element()), message, arguments);
        return null;
    }
}
