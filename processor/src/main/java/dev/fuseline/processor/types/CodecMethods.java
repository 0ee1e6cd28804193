package dev.fuseline.processor.types;

import com.palantir.javapoet.TypeName;
import dev.fuseline.Codec;
import dev.fuseline.CodecFor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** The {@code @CodecFor} methods that a pipeline declares or inherits, by the type that each serves. */
final class CodecMethods {
    private final Mirrors mirrors;
    private final TypeElement pipeline;
    private final Map<TypeName, ExecutableElement> methods = new HashMap<>();
    private final List<DeclarationProblem> problems = new ArrayList<>();

    CodecMethods(Mirrors mirrors, TypeElement pipeline) {
        this.mirrors = mirrors;
        this.pipeline = pipeline;
        Set<ExecutableElement> candidates = new LinkedHashSet<>(mirrors.methods(pipeline));
        addStaticMethodsOfInterfaces(pipeline.asType(), candidates);
        for (ExecutableElement method : candidates) {
            if (Mirrors.annotation(method, CodecFor.class).isPresent()) {
                add(method);
            }
        }
    }

    Optional<ExecutableElement> serving(TypeMirror type) {
        return methods.isEmpty() ? Optional.empty() : Optional.ofNullable(methods.get(mirrors.identity(type)));
    }

    List<DeclarationProblem> problems() {
        return List.copyOf(problems);
    }

    /** Java does not inherit these, but a fragment that is an interface has to bring its codecs along. */
    private void addStaticMethodsOfInterfaces(TypeMirror type, Set<ExecutableElement> candidates) {
        for (TypeMirror supertype : mirrors.types().directSupertypes(type)) {
            if (supertype.getKind() != TypeKind.DECLARED) {
                continue;
            }
            if (Mirrors.element(supertype).getKind().isInterface()) {
                ElementFilter.methodsIn(Mirrors.element(supertype).getEnclosedElements()).stream()
                        .filter(method -> Mirrors.has(method, Modifier.STATIC))
                        .forEach(candidates::add);
            }
            addStaticMethodsOfInterfaces(supertype, candidates);
        }
    }

    private void add(ExecutableElement method) {
        boolean isStatic = Mirrors.has(method, Modifier.STATIC);
        TypeMirror returned = isStatic ? method.getReturnType() : mirrors.typeIn(pipeline.asType(), method);
        if (!Mirrors.is(returned, Codec.class)
                || Mirrors.written(returned).isEmpty()
                || Mirrors.hasWildcard(returned)
                || !method.getTypeParameters().isEmpty()) {
            refuse(method, "must return Codec<T> for one exact type T.");
            return;
        }
        TypeMirror served = Mirrors.written(returned).get(0);
        ExecutableElement earlier = methods.putIfAbsent(mirrors.identity(served), method);
        if (earlier != null) {
            refuse(
                    method,
                    "and " + earlier.getSimpleName() + "() both supply a codec for " + Mirrors.describe(served)
                            + ". Remove one.");
        } else if (!method.getParameters().isEmpty()) {
            refuse(method, "must take no parameters.");
        } else if (!mirrors.isAccessible(method) || !mirrors.isNameable(served)) {
            refuse(method, "or its type is not visible to generated code. Remove 'private', or make it public.");
        } else if (!isStatic && !mirrors.hasEmptyConstructor(pipeline)) {
            refuse(method, "must be static: stored bytes may not depend on the pipeline's parameters.");
        }
    }

    private void refuse(ExecutableElement method, String reason) {
        problems.add(new DeclarationProblem(method, "The @CodecFor method " + method.getSimpleName() + "() " + reason));
    }
}
