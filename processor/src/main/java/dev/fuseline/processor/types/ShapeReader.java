package dev.fuseline.processor.types;

import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;

/** Works out the {@link Shape} of a type from its declaration. */
final class ShapeReader {
    static final String SUPPLY_CODEC = "add a @CodecFor method that returns its Codec";

    /** Ends the endless types that a record such as {@code Nest<T>(Nest<List<T>> next)} leads to. */
    static final int MAX_NESTING = 12;

    private final Mirrors mirrors;
    private final Map<TypeName, Shape> shapes = new HashMap<>();

    ShapeReader(Mirrors mirrors) {
        this.mirrors = mirrors;
    }

    Shape shapeOf(TypeMirror type) {
        TypeName identity = mirrors.identity(type);
        Shape shape = shapes.get(identity);
        if (shape == null) {
            shape = read(mirrors.plain(type));
            shapes.put(identity, shape);
        }
        return shape;
    }

    private Shape read(TypeMirror type) {
        if (type.getKind().isPrimitive()) {
            return new Shape.Scalar(ScalarType.valueOf(type.getKind().name()));
        }
        if (Mirrors.nesting(type) > MAX_NESTING) {
            return new Shape.Opaque(
                    "nests its type arguments more than " + MAX_NESTING + " deep", "use a simpler type");
        }
        if (type.getKind() == TypeKind.ARRAY) {
            return new Shape.Array(((ArrayType) type).getComponentType());
        }
        if (type.getKind() != TypeKind.DECLARED) {
            return new Shape.Opaque("is not a known class", "name a concrete type");
        }
        if (!mirrors.isNameable(type)) {
            return new Shape.Opaque(
                    "is not visible to code generated in the pipeline's package",
                    "remove 'private' from it, or make it public if it is in another package");
        }
        return readDeclared((DeclaredType) type, Mirrors.element(type));
    }

    private Shape readDeclared(DeclaredType type, TypeElement element) {
        Optional<ScalarType> scalar = ScalarType.of(element);
        if (scalar.isPresent()) {
            return new Shape.Scalar(scalar.get());
        }
        if (element.getKind() == ElementKind.ENUM) {
            return new Shape.Enumeration();
        }
        List<TypeMirror> arguments =
                type.getTypeArguments().stream().map(mirrors::upperBound).toList();
        if (arguments.size() != element.getTypeParameters().size()) {
            return new Shape.Opaque("is a raw type", "give it its type arguments");
        }
        Optional<Container> container = Container.of(element);
        if (container.isPresent()) {
            return container.get().isMap()
                    ? new Shape.Mapping(container.get(), arguments.get(0), arguments.get(1))
                    : new Shape.Sequence(container.get(), arguments.get(0));
        }
        if (Mirrors.is(type, Optional.class)) {
            return new Shape.Maybe(arguments.get(0));
        }
        if (Mirrors.isFromJdk(element)) {
            return new Shape.Opaque("has no built-in codec", "use another type, or " + SUPPLY_CODEC);
        }
        if (Mirrors.hasWildcard(type)) {
            return new Shape.Opaque("has a wildcard", "name the exact type argument");
        }
        if (!isAbstract(element)) {
            return new StructReader(mirrors, type).read();
        }
        if (!Mirrors.has(element, Modifier.SEALED)) {
            return new Shape.Opaque(
                    "is abstract and not sealed, so its subtypes are unknown", "seal it, or " + SUPPLY_CODEC);
        }
        Map<TypeName, TypeMirror> variants = new LinkedHashMap<>();
        collectVariants(type, variants);
        return new Shape.Union(List.copyOf(variants.values()));
    }

    private static boolean isAbstract(TypeElement element) {
        return element.getKind().isInterface() || Mirrors.has(element, Modifier.ABSTRACT);
    }

    private void collectVariants(DeclaredType sealed, Map<TypeName, TypeMirror> variants) {
        for (TypeMirror permitted : Mirrors.element(sealed).getPermittedSubclasses()) {
            if (permitted.getKind() != TypeKind.DECLARED) {
                variants.put(mirrors.identity(permitted), permitted);
                continue;
            }
            TypeElement element = Mirrors.element(permitted);
            DeclaredType variant = specialized(element, sealed);
            if (!Mirrors.hasWildcard(variant) && !mirrors.types().isSubtype(variant, sealed)) {
                continue; // Such as a Literal that is an Expression<Long>, under Expression<String>.
            }
            if (element.getKind() != ElementKind.ENUM && isAbstract(element) && Mirrors.has(element, Modifier.SEALED)) {
                collectVariants(variant, variants);
            } else {
                variants.put(mirrors.identity(variant), variant);
            }
        }
    }

    /** Gives a subtype the type arguments that it passes on to {@code sealed}, and wildcards for any others. */
    private DeclaredType specialized(TypeElement subtype, DeclaredType sealed) {
        Types types = mirrors.types();
        List<? extends TypeMirror> passed = types.directSupertypes(subtype.asType()).stream()
                .filter(supertype -> types.isSameType(types.erasure(supertype), types.erasure(sealed)))
                .findFirst()
                .map(Mirrors::written)
                .orElse(List.of());
        List<TypeMirror> arguments = new ArrayList<>();
        for (TypeParameterElement parameter : subtype.getTypeParameters()) {
            TypeMirror argument = types.getWildcardType(null, null);
            for (int i = 0; i < passed.size(); i++) {
                if (types.isSameType(passed.get(i), parameter.asType())) {
                    argument = sealed.getTypeArguments().get(i);
                }
            }
            arguments.add(argument);
        }
        return types.getDeclaredType(subtype, arguments.toArray(TypeMirror[]::new));
    }
}
