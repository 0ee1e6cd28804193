package dev.fuseline.processor.read;

import java.util.HashSet;
import java.util.Set;
import javax.lang.model.AnnotatedConstruct;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Which parts of a method have an annotation named {@code Nullable}, from whichever library. */
final class Nullness {
    static final int RESULT = -1;

    /** The first type argument of the result, such as the record in a {@code CompletionStage}. */
    static final int INSIDE_RESULT = -2;

    /** Before this release, javac does not show processors the type annotations in class files. */
    private static final int SHOWS_TYPE_ANNOTATIONS = 22;

    private Nullness() {}

    /** The indexes of the nullable parameters, and the two constants where they apply. */
    static Set<Integer> of(Scope scope, ExecutableElement method) {
        Set<Integer> nullable = new HashSet<>();
        TypeMirror result = method.getReturnType();
        if (isNullable(method) || isNullable(result)) {
            nullable.add(RESULT);
        }
        if (result.getKind() == TypeKind.DECLARED
                && ((DeclaredType) result).getTypeArguments().stream().limit(1).anyMatch(Nullness::isNullable)) {
            nullable.add(INSIDE_RESULT);
        }
        for (int i = 0; i < method.getParameters().size(); i++) {
            VariableElement parameter = method.getParameters().get(i);
            if (isNullable(parameter) || isNullable(parameter.asType())) {
                nullable.add(i);
            }
        }
        if (Runtime.version().feature() < SHOWS_TYPE_ANNOTATIONS
                && !scope.reporter().isBeingCompiled(method)) {
            nullable.addAll(ClassFileNullness.of(scope, method));
        }
        return nullable;
    }

    private static boolean isNullable(AnnotatedConstruct construct) {
        return construct.getAnnotationMirrors().stream()
                .anyMatch(mirror ->
                        mirror.getAnnotationType().asElement().getSimpleName().contentEquals("Nullable"));
    }
}
