package dev.fuseline.processor.types;

import com.palantir.javapoet.TypeName;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** One search of a type for the first part that is unfit for a purpose. */
final class TypeChecks {
    private static final String KEY_BY_FIELDS = "key by its fields, as in @KeyBy({\"a\", \"b\"})";

    private final TypeCatalog catalog;
    private final Set<TypeName> visited = new HashSet<>();

    /** What is wrong with one type, leaving its parts aside; null if nothing is. */
    private interface Rule {
        Shape.@Nullable Opaque fault(TypeMirror type, Shape shape);
    }

    TypeChecks(TypeCatalog catalog) {
        this.catalog = catalog;
    }

    Optional<TypeProblem> codec(TypeMirror type) {
        return search(type, this::codecFault, unused -> false);
    }

    Optional<TypeProblem> copy(TypeMirror type) {
        return search(type, this::codecFault, catalog::isImmutable);
    }

    Optional<TypeProblem> order(TypeMirror type) {
        return search(type, this::orderFault, unused -> false);
    }

    Optional<TypeProblem> key(TypeMirror type) {
        return search(type, this::mutableKeyFault, catalog::isImmutable)
                .or(() -> search(type, this::keyEqualityFault, unused -> false));
    }

    Optional<TypeProblem> state(TypeMirror type) {
        String name = Mirrors.describe(type);
        Shape declared = catalog.declaredShape(type);
        if (declared instanceof Shape.Struct struct && struct.mutable()) {
            return codec(type);
        }
        if (declared instanceof Shape.Opaque opaque
                && type.getKind() == TypeKind.DECLARED
                && !Mirrors.isFromJdk(Mirrors.element(type))
                && catalog.mirrors().hasEmptyConstructor(Mirrors.element(type))) {
            // A codec would not do: state is also reset in place, field by field.
            String fix = opaque.fix().replace(", or " + ShapeReader.SUPPLY_CODEC, "");
            return Optional.of(new TypeProblem(name, name + " " + opaque.reason(), fix));
        }
        return Optional.of(new TypeProblem(
                name,
                name + " is not a mutable class of your own with a constructor that takes no arguments",
                "hold it in one, such as: static class Memory { " + name + " value; }"));
    }

    private Shape.@Nullable Opaque codecFault(TypeMirror type, Shape shape) {
        if (shape instanceof Shape.Struct struct) {
            for (Property property : struct.properties()) {
                if (property.fixed() && !canRefill(property.type())) {
                    return new Shape.Opaque(
                            "has a final field '" + property.name() + "' that could not be restored", "remove 'final'");
                }
            }
        }
        return shape instanceof Shape.Opaque opaque ? opaque : null;
    }

    private boolean canRefill(TypeMirror type) {
        Shape declared = catalog.declaredShape(type);
        if (declared instanceof Shape.Opaque) {
            // Without a codec it has a fault of its own, which says more.
            return !(catalog.shape(type) instanceof Shape.Custom);
        }
        return declared instanceof Shape.Struct struct ? struct.mutable() : !(declared instanceof Shape.Union);
    }

    private Shape.@Nullable Opaque orderFault(TypeMirror type, Shape shape) {
        return shape instanceof Shape.Opaque opaque && !catalog.mirrors().isComparable(type)
                ? new Shape.Opaque(opaque.reason() + ", and is not Comparable", opaque.fix())
                : null;
    }

    private Shape.@Nullable Opaque mutableKeyFault(TypeMirror type, Shape shape) {
        if (shape instanceof Shape.Array) {
            return identityFault();
        }
        if (shape instanceof Shape.Sequence || shape instanceof Shape.Mapping) {
            return new Shape.Opaque("is mutable", "key by a String or a record of immutable fields");
        }
        if (shape instanceof Shape.Maybe || shape instanceof Shape.Union || (isRecord(type) && hasParts(shape))) {
            return null;
        }
        return hasOwnEquals(type)
                ? new Shape.Opaque("is not known to be immutable", "make it a record, or " + KEY_BY_FIELDS)
                : identityFault();
    }

    private Shape.@Nullable Opaque keyEqualityFault(TypeMirror type, Shape shape) {
        if (shape instanceof Shape.Opaque opaque) {
            return opaque;
        }
        boolean plainClass = shape instanceof Shape.Struct && !isRecord(type);
        if (shape instanceof Shape.Array
                || (shape instanceof Shape.Sequence && !hasOwnEquals(type))
                || ((plainClass || shape instanceof Shape.Custom) && !hasOwnEquals(type) && !isInterface(type))) {
            return identityFault();
        }
        // The equals that javac gives a record is final; one written by hand hardly ever is.
        if (plainClass
                || (shape instanceof Shape.Struct
                        && equalsMethods(type).anyMatch(method -> !Mirrors.has(method, Modifier.FINAL)))) {
            return new Shape.Opaque(
                    "has an equals method of its own, which a hash of its fields might not agree with",
                    KEY_BY_FIELDS + ", or add a @CodecFor method that gives equal values equal bytes");
        }
        return null;
    }

    private static Shape.Opaque identityFault() {
        return new Shape.Opaque(
                "compares by identity, so no two keys would be equal", "key by a String, a number or a record");
    }

    private static boolean hasParts(Shape shape) {
        return !shape.parts().isEmpty();
    }

    private static boolean isRecord(TypeMirror type) {
        return type.getKind() == TypeKind.DECLARED && Mirrors.element(type).getKind() == ElementKind.RECORD;
    }

    private static boolean isInterface(TypeMirror type) {
        return type.getKind() == TypeKind.DECLARED
                && Mirrors.element(type).getKind().isInterface();
    }

    private boolean hasOwnEquals(TypeMirror type) {
        return isRecord(type) || equalsMethods(type).findAny().isPresent();
    }

    private Stream<ExecutableElement> equalsMethods(TypeMirror type) {
        if (type.getKind() != TypeKind.DECLARED) {
            return Stream.empty();
        }
        return Mirrors.lineage(Mirrors.element(type)).stream()
                .flatMap(owner -> ElementFilter.methodsIn(owner.getEnclosedElements()).stream())
                .filter(method -> method.getSimpleName().contentEquals("equals")
                        && method.getParameters().size() == 1
                        && Mirrors.is(method.getParameters().get(0).asType(), Object.class));
    }

    private Optional<TypeProblem> search(TypeMirror type, Rule rule, Predicate<TypeMirror> exempt) {
        visited.clear();
        return search(type, Mirrors.describe(type), rule, exempt);
    }

    private Optional<TypeProblem> search(TypeMirror type, String path, Rule rule, Predicate<TypeMirror> exempt) {
        if (!visited.add(catalog.mirrors().identity(type)) || exempt.test(type)) {
            return Optional.empty();
        }
        Shape shape = catalog.shape(type);
        Shape.Opaque fault = rule.fault(type, shape);
        if (fault != null) {
            return Optional.of(new TypeProblem(path, Mirrors.describe(type) + " " + fault.reason(), fault.fix()));
        }
        for (Shape.Part part : shape.parts()) {
            Optional<TypeProblem> problem = search(part.type(), path + part.step(), rule, exempt);
            if (problem.isPresent()) {
                return problem;
            }
        }
        return Optional.empty();
    }
}
