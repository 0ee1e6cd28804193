package dev.fuseline.processor.types;

import com.palantir.javapoet.TypeName;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** What one pipeline can do with a type: share it, copy and store it, key by it, order it, keep it as state. */
public final class TypeCatalog {
    private final TypeElement pipeline;
    private final Mirrors mirrors;
    private final ShapeReader shapes;
    private final CodecMethods codecMethods;
    private final Immutability immutability;
    private final Map<TypeName, Boolean> recursive = new HashMap<>();

    private TypeCatalog(ProcessingEnvironment environment, TypeElement pipeline) {
        this.pipeline = pipeline;
        this.mirrors = new Mirrors(environment, pipeline);
        this.shapes = new ShapeReader(mirrors);
        this.codecMethods = new CodecMethods(mirrors, pipeline);
        this.immutability = new Immutability(mirrors, shapes, pipeline);
    }

    /** Reads the pipeline's {@code @CodecFor} methods and the types it vouches for. Valid for one round. */
    public static TypeCatalog of(ProcessingEnvironment environment, TypeElement pipeline) {
        return new TypeCatalog(environment, pipeline);
    }

    /** The mistakes in the pipeline's {@code @CodecFor} methods. */
    public List<DeclarationProblem> declarationProblems() {
        return codecMethods.problems();
    }

    /** Whether values are deeply immutable, or vouched for, and so travel by reference. */
    public boolean isImmutable(TypeMirror type) {
        return immutability.isImmutable(type);
    }

    /** Why values cannot be stored or copied. */
    public Optional<TypeProblem> codecProblem(TypeMirror type) {
        return new TypeChecks(this).codec(type);
    }

    /** Why values cannot be copied: like {@link #codecProblem}, but an immutable part needs no codec. */
    public Optional<TypeProblem> copyProblem(TypeMirror type) {
        return new TypeChecks(this).copy(type);
    }

    /** Why values cannot be keys: they change, compare by identity, have no stable hash, or cannot be stored. */
    public Optional<TypeProblem> keyProblem(TypeMirror type) {
        return new TypeChecks(this).key(type);
    }

    /** Why values cannot be sorted by their fields. */
    public Optional<TypeProblem> orderProblem(TypeMirror type) {
        return new TypeChecks(this).order(type);
    }

    /** Why the type cannot be state or an accumulator: a mutable class that can be made, stored and reset. */
    public Optional<TypeProblem> stateProblem(TypeMirror type) {
        return new TypeChecks(this).state(type);
    }

    /** Why the type cannot be described to a connector: generated code cannot name it. */
    public Optional<TypeProblem> bindingProblem(TypeMirror type) {
        return mirrors.isNameable(type) ? Optional.empty() : codecProblem(type);
    }

    /** Follows field names parted by dots; the empty path is the record itself. */
    public PathLookup path(TypeMirror type, String text) {
        return new PathReader(mirrors).read(mirrors.plain(type), text);
    }

    /** The components, in order, of a record that has primitives only and whose constructor can rebuild it. */
    public Optional<List<FieldPath>> primitiveComponents(TypeMirror type) {
        if (!(shape(type) instanceof Shape.Struct struct)
                || Mirrors.element(type).getKind() != ElementKind.RECORD
                || struct.properties().isEmpty()
                || !struct.parts().stream()
                        .allMatch(part -> part.type().getKind().isPrimitive())) {
            return Optional.empty();
        }
        return Optional.of(struct.properties().stream()
                .map(property -> ((PathLookup.Found) path(type, property.name())).path())
                .toList());
    }

    TypeElement pipeline() {
        return pipeline;
    }

    Mirrors mirrors() {
        return mirrors;
    }

    boolean isVouchedFor(TypeMirror type) {
        return immutability.isVouchedFor(type);
    }

    /** The shape as a codec sees it: a {@code @CodecFor} method hides the type's insides. */
    Shape shape(TypeMirror type) {
        return codecMethods.serving(type).<Shape>map(Shape.Custom::new).orElseGet(() -> declaredShape(type));
    }

    Shape declaredShape(TypeMirror type) {
        return shapes.shapeOf(type);
    }

    /** Whether a value can hold another of the same type, and so be cyclic or of any depth. */
    boolean isRecursive(TypeMirror type) {
        return recursive.computeIfAbsent(
                mirrors.identity(type),
                identity -> reachable(type).values().stream()
                        .flatMap(inner -> shape(inner).parts().stream())
                        .anyMatch(part -> mirrors.identity(part.type()).equals(identity)));
    }

    /** The type itself and every type inside it. */
    private Map<TypeName, TypeMirror> reachable(TypeMirror type) {
        Map<TypeName, TypeMirror> found = new LinkedHashMap<>();
        Deque<TypeMirror> waiting = new ArrayDeque<>(List.of(type));
        while (!waiting.isEmpty()) {
            TypeMirror next = waiting.remove();
            if (found.putIfAbsent(mirrors.identity(next), next) == null) {
                shape(next).parts().forEach(part -> waiting.add(part.type()));
            }
        }
        return found;
    }
}
