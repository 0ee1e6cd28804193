package dev.fuseline.processor.types;

import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Questions about types and elements, as code generated in the pipeline's package would see them. */
final class Mirrors {
    private final Types types;
    private final Elements elements;
    private final TypeElement pipeline;

    Mirrors(ProcessingEnvironment environment, TypeElement pipeline) {
        this.types = environment.getTypeUtils();
        this.elements = environment.getElementUtils();
        this.pipeline = pipeline;
    }

    Types types() {
        return types;
    }

    Elements elements() {
        return elements;
    }

    static TypeElement element(TypeMirror declared) {
        return (TypeElement) ((DeclaredType) declared).asElement();
    }

    static boolean is(TypeMirror type, Class<?> expected) {
        return type.getKind() == TypeKind.DECLARED
                && element(type).getQualifiedName().contentEquals(expected.getName());
    }

    static boolean has(Element element, Modifier modifier) {
        return element.getModifiers().contains(modifier);
    }

    /** The JDK's classes may be compiled against without their private fields, so those tell nothing. */
    static boolean isFromJdk(TypeElement type) {
        String name = type.getQualifiedName().toString();
        return name.startsWith("java.") || name.startsWith("javax.") || name.startsWith("jdk.");
    }

    /** The type as its author would write it, without packages. */
    static String describe(TypeMirror type) {
        return switch (type.getKind()) {
            case DECLARED -> {
                List<? extends TypeMirror> arguments = ((DeclaredType) type).getTypeArguments();
                yield element(type).getSimpleName()
                        + (arguments.isEmpty()
                                ? ""
                                : arguments.stream()
                                        .map(Mirrors::describe)
                                        .collect(Collectors.joining(", ", "<", ">")));
            }
            case ARRAY -> describe(((ArrayType) type).getComponentType()) + "[]";
            case WILDCARD -> {
                TypeMirror bound = ((WildcardType) type).getExtendsBound();
                yield bound == null ? "?" : "? extends " + describe(bound);
            }
            default -> type.getKind().isPrimitive() ? type.getKind().name().toLowerCase(Locale.ROOT) : type.toString();
        };
    }

    /** The types that are written inside a type: its arguments, its component or its bound. */
    static List<? extends TypeMirror> written(TypeMirror type) {
        return switch (type.getKind()) {
            case DECLARED -> ((DeclaredType) type).getTypeArguments();
            case ARRAY -> List.of(((ArrayType) type).getComponentType());
            case WILDCARD ->
                Stream.of(((WildcardType) type).getExtendsBound(), ((WildcardType) type).getSuperBound())
                        .filter(Objects::nonNull)
                        .toList();
            default -> List.of();
        };
    }

    static int nesting(TypeMirror type) {
        return 1 + written(type).stream().mapToInt(Mirrors::nesting).max().orElse(0);
    }

    static boolean hasWildcard(TypeMirror type) {
        return written(type).stream().anyMatch(argument -> argument.getKind() == TypeKind.WILDCARD);
    }

    static boolean isReifiable(TypeMirror type) {
        return type.getKind() == TypeKind.ARRAY
                ? isReifiable(((ArrayType) type).getComponentType())
                : written(type).isEmpty();
    }

    static Optional<? extends AnnotationMirror> annotation(Element element, Class<?> type) {
        return element.getAnnotationMirrors().stream()
                .filter(annotation -> is(annotation.getAnnotationType(), type))
                .findFirst();
    }

    static Optional<Object> value(AnnotationMirror annotation, String name) {
        return annotation.getElementValues().entrySet().stream()
                .filter(entry -> entry.getKey().getSimpleName().contentEquals(name))
                .map(entry -> entry.getValue().getValue())
                .findFirst();
    }

    /** The type without its type annotations, which generated code could not always name. */
    TypeMirror plain(TypeMirror type) {
        if (type.getKind().isPrimitive()) {
            return types.getPrimitiveType(type.getKind());
        }
        return switch (type.getKind()) {
            case ARRAY -> types.getArrayType(plain(((ArrayType) type).getComponentType()));
            case WILDCARD -> {
                TypeMirror upper = ((WildcardType) type).getExtendsBound();
                TypeMirror lower = ((WildcardType) type).getSuperBound();
                yield types.getWildcardType(upper == null ? null : plain(upper), lower == null ? null : plain(lower));
            }
            case DECLARED ->
                ((DeclaredType) type).getEnclosingType().getKind() == TypeKind.DECLARED
                        ? type
                        : types.getDeclaredType(
                                element(type),
                                written(type).stream().map(this::plain).toArray(TypeMirror[]::new));
            default -> type;
        };
    }

    /** What two mentions of one type have in common: mirrors themselves do not promise equality. */
    TypeName identity(TypeMirror type) {
        return TypeName.get(plain(type));
    }

    TypeMirror boxed(TypeMirror type) {
        return type.getKind().isPrimitive()
                ? types.boxedClass(types.getPrimitiveType(type.getKind())).asType()
                : type;
    }

    /** What can be read through a type argument. */
    TypeMirror upperBound(TypeMirror type) {
        if (type.getKind() != TypeKind.WILDCARD) {
            return type;
        }
        TypeMirror bound = ((WildcardType) type).getExtendsBound();
        return bound != null
                ? bound
                : elements.getTypeElement("java.lang.Object").asType();
    }

    /** A container type that elements can be added to, and that is still assignable to {@code type}. */
    TypeMirror withoutWildcards(TypeMirror type) {
        return types.getDeclaredType(
                element(type), written(type).stream().map(this::upperBound).toArray(TypeMirror[]::new));
    }

    /** The type of a field, or what a method returns, with the owner's type arguments filled in. */
    TypeMirror typeIn(TypeMirror owner, Element member) {
        TypeMirror type = types.asMemberOf((DeclaredType) owner, member);
        return plain(
                upperBound(type.getKind() == TypeKind.EXECUTABLE ? ((ExecutableType) type).getReturnType() : type));
    }

    boolean isAccessible(Element member) {
        return has(member, Modifier.PUBLIC)
                || (!has(member, Modifier.PRIVATE)
                        && elements.getPackageOf(member)
                                .getQualifiedName()
                                .contentEquals(elements.getPackageOf(pipeline).getQualifiedName()));
    }

    /** Whether generated code can write the type down. */
    boolean isNameable(TypeMirror type) {
        if (type.getKind() == TypeKind.DECLARED) {
            for (Element outer = element(type); outer instanceof TypeElement; outer = outer.getEnclosingElement()) {
                if (!isAccessible(outer)) {
                    return false;
                }
            }
        }
        return type.getKind() != TypeKind.TYPEVAR && written(type).stream().allMatch(this::isNameable);
    }

    /** Whether generated code can call it on an instance, with no exception to catch. */
    boolean isCallable(ExecutableElement method, int parameters) {
        return method.getParameters().size() == parameters
                && isAccessible(method)
                && !has(method, Modifier.STATIC)
                && method.getThrownTypes().stream()
                        .allMatch(
                                thrown -> isSubtype(thrown, RuntimeException.class) || isSubtype(thrown, Error.class));
    }

    boolean hasEmptyConstructor(TypeElement type) {
        return ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
                .anyMatch(constructor -> isCallable(constructor, 0));
    }

    boolean isSubtype(TypeMirror type, Class<?> supertype) {
        return types.isSubtype(
                types.erasure(type),
                types.erasure(elements.getTypeElement(supertype.getName()).asType()));
    }

    boolean isComparable(TypeMirror type) {
        return type.getKind() == TypeKind.DECLARED
                && types.isAssignable(
                        type,
                        types.getDeclaredType(
                                elements.getTypeElement("java.lang.Comparable"), types.getWildcardType(null, type)));
    }

    List<ExecutableElement> methods(TypeElement type) {
        return ElementFilter.methodsIn(elements.getAllMembers(type));
    }

    /** The class and its superclasses below {@code Object} and {@code Record}, the topmost first. */
    static List<TypeElement> lineage(TypeElement type) {
        List<TypeElement> lineage = new ArrayList<>();
        for (TypeMirror next = type.asType();
                next.getKind() == TypeKind.DECLARED && !is(next, Object.class) && !is(next, Record.class);
                next = element(next).getSuperclass()) {
            lineage.add(0, element(next));
        }
        return lineage;
    }

    static List<VariableElement> instanceFields(TypeElement type) {
        return lineage(type).stream()
                .flatMap(owner -> ElementFilter.fieldsIn(owner.getEnclosedElements()).stream())
                .filter(field -> !has(field, Modifier.STATIC))
                .toList();
    }

    static String capitalized(String name) {
        return Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }
}
