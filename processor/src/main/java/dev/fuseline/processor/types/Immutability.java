package dev.fuseline.processor.types;

import com.palantir.javapoet.TypeName;
import dev.fuseline.Pipeline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Decides whether nothing that can be reached from a value of a type can ever change. */
final class Immutability {
    /** Immutable classes of the JDK beyond the {@link ScalarType}s, which have a codec as well. */
    private static final Set<String> KNOWN = Set.of(
            "java.io.File",
            "java.lang.Class",
            "java.net.InetAddress",
            "java.net.InetSocketAddress",
            "java.nio.charset.Charset",
            "java.time.format.DateTimeFormatter",
            "java.util.Currency",
            "java.util.Locale",
            "java.util.OptionalDouble",
            "java.util.OptionalInt",
            "java.util.OptionalLong",
            "java.util.regex.Pattern");

    private final Mirrors mirrors;
    private final ShapeReader shapes;
    private final List<TypeMirror> vouched = new ArrayList<>();
    private final Map<TypeName, Boolean> answers = new HashMap<>();

    Immutability(Mirrors mirrors, ShapeReader shapes, TypeElement pipeline) {
        this.mirrors = mirrors;
        this.shapes = shapes;
        Object listed = Mirrors.annotation(pipeline, Pipeline.class)
                .flatMap(annotation -> Mirrors.value(annotation, "immutable"))
                .orElse(List.of());
        for (Object entry : listed instanceof List<?> list ? list : List.of(listed)) {
            if ((entry instanceof AnnotationValue value ? value.getValue() : entry) instanceof TypeMirror type) {
                vouched.add(mirrors.types().erasure(type));
            }
        }
    }

    boolean isImmutable(TypeMirror type) {
        return answers.computeIfAbsent(mirrors.identity(type), unused -> holds(type, new HashSet<>()));
    }

    boolean isVouchedFor(TypeMirror type) {
        TypeMirror erased = mirrors.types().erasure(type);
        return vouched.stream().anyMatch(listed -> mirrors.types().isSubtype(erased, listed));
    }

    /** A type that is met again is assumed immutable: if it is not, its first visit says so. */
    private boolean holds(TypeMirror type, Set<TypeName> assumed) {
        if (type.getKind().isPrimitive() || isVouchedFor(type) || !assumed.add(mirrors.identity(type))) {
            return true;
        }
        if (type.getKind() != TypeKind.DECLARED || Mirrors.nesting(type) > ShapeReader.MAX_NESTING) {
            return false;
        }
        TypeElement element = Mirrors.element(type);
        Shape shape = shapes.shapeOf(type);
        if (shape instanceof Shape.Scalar
                || element.getKind() == ElementKind.ENUM
                || KNOWN.contains(element.getQualifiedName().toString())) {
            return true;
        }
        if (shape instanceof Shape.Maybe || shape instanceof Shape.Union) {
            return shape.parts().stream().allMatch(part -> holds(part.type(), assumed));
        }
        if (element.getKind() == ElementKind.RECORD) {
            return element.getRecordComponents().stream()
                    .allMatch(component -> holds(mirrors.typeIn(type, component.getAccessor()), assumed));
        }
        return Mirrors.has(element, Modifier.FINAL)
                && Mirrors.lineage(element).stream().noneMatch(Mirrors::isFromJdk)
                && Mirrors.instanceFields(element).stream()
                        .allMatch(field ->
                                Mirrors.has(field, Modifier.FINAL) && holds(mirrors.typeIn(type, field), assumed));
    }
}
