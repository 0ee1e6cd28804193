package dev.fuseline.processor.read;

import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Transform;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Finds the classes that have operators but lack {@code @Pipeline}, and cannot be fragments either. */
public final class ForgottenPipelines {
    private ForgottenPipelines() {}

    public static List<TypeElement> in(RoundEnvironment round) {
        Set<TypeElement> inPipelines = ElementFilter.typesIn(round.getElementsAnnotatedWith(Pipeline.class)).stream()
                .flatMap(pipeline -> MemberScanner.hierarchy(pipeline).stream())
                .collect(Collectors.toSet());
        return ElementFilter.methodsIn(
                        round.getElementsAnnotatedWithAny(Set.of(Source.class, Transform.class, Sink.class)))
                .stream()
                .filter(method -> !canBeInherited(method))
                .map(Mirrors::ownerOf)
                .distinct()
                .filter(type -> !inPipelines.contains(type))
                .sorted(Comparator.comparing(type -> type.getQualifiedName().toString()))
                .toList();
    }

    /** An abstract type is surely a fragment; what is wrong with it shows in the pipeline that extends it. */
    private static boolean canBeInherited(ExecutableElement method) {
        TypeElement type = Mirrors.ownerOf(method);
        Set<Modifier> owner = type.getModifiers();
        if (owner.contains(Modifier.ABSTRACT) || type.getKind().isInterface()) {
            return true;
        }
        Mark role = Mark.findAll(method, List.of(Source.class, Transform.class, Sink.class))
                .get(0);
        Member member = new Member(method, method, role, true);
        boolean namesInput = member.is(Source.class)
                || !member.from().isEmpty()
                || !member.joins().isEmpty();
        return namesInput && !owner.contains(Modifier.FINAL);
    }
}
