package dev.fuseline.processor.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** The questions that the stages ask about types, from the point of view of one pipeline's package. */
public final class Mirrors {
    static final String INPUT = "dev.fuseline.io.Input";
    static final String OUTPUT = "dev.fuseline.io.Output";

    private final Types types;
    private final Elements elements;
    private final TypeElement pipeline;

    public Mirrors(ProcessingEnvironment environment, TypeElement pipeline) {
        this.types = environment.getTypeUtils();
        this.elements = environment.getElementUtils();
        this.pipeline = pipeline;
    }

    /** The qualified name of a class or interface; empty for any other type. */
    public static String nameOf(TypeMirror type) {
        return type.getKind() == TypeKind.DECLARED
                ? ((TypeElement) ((DeclaredType) type).asElement())
                        .getQualifiedName()
                        .toString()
                : "";
    }

    public static boolean is(TypeMirror type, String qualifiedName) {
        return type.getKind() == TypeKind.DECLARED
                && ((TypeElement) ((DeclaredType) type).asElement())
                        .getQualifiedName()
                        .contentEquals(qualifiedName);
    }

    public static boolean is(TypeMirror type, Class<?> named) {
        return is(type, named.getName());
    }

    /** The class or interface that declares a method. */
    public static TypeElement ownerOf(ExecutableElement method) {
        return (TypeElement) Objects.requireNonNull(method.getEnclosingElement());
    }

    /** What can be read from a type argument: itself or its upper bound. Null if it is missing or has no such bound. */
    public static @Nullable TypeMirror produced(DeclaredType type, int index) {
        TypeMirror argument = argument(type, index);
        return argument != null && argument.getKind() == TypeKind.WILDCARD
                ? ((WildcardType) argument).getExtendsBound()
                : argument;
    }

    /** What can be given to a type argument: itself or its lower bound. Null if it is missing or has no such bound. */
    public static @Nullable TypeMirror consumed(DeclaredType type, int index) {
        TypeMirror argument = argument(type, index);
        return argument != null && argument.getKind() == TypeKind.WILDCARD
                ? ((WildcardType) argument).getSuperBound()
                : argument;
    }

    private static @Nullable TypeMirror argument(DeclaredType type, int index) {
        return type.getTypeArguments().size() > index ? type.getTypeArguments().get(index) : null;
    }

    public Types types() {
        return types;
    }

    public Elements elements() {
        return elements;
    }

    public TypeMirror named(String qualifiedName) {
        return elements.getTypeElement(qualifiedName).asType();
    }

    public TypeMirror boxed(TypeMirror type) {
        return type.getKind().isPrimitive()
                ? types.boxedClass(types.getPrimitiveType(type.getKind())).asType()
                : type;
    }

    /** The primitive that a box holds; any other type as it is. */
    public TypeMirror unboxed(TypeMirror type) {
        return switch (nameOf(type)) {
            case "java.lang.Boolean",
                    "java.lang.Byte",
                    "java.lang.Short",
                    "java.lang.Character",
                    "java.lang.Integer",
                    "java.lang.Long",
                    "java.lang.Float",
                    "java.lang.Double" -> types.unboxedType(type);
            default -> type;
        };
    }

    /** Whether two types are equal, boxing aside. */
    public boolean same(TypeMirror a, TypeMirror b) {
        return types.isSameType(boxed(a), boxed(b));
    }

    /** Whether a record of one type is also of the other, boxing aside. Numbers are not widened. */
    public boolean fits(TypeMirror record, TypeMirror wanted) {
        return types.isSubtype(boxed(record), boxed(wanted));
    }

    /** Whether a value that is not null can be passed for a parameter, which may widen a number. */
    public boolean passes(TypeMirror value, TypeMirror parameter) {
        TypeMirror unboxed = unboxed(value);
        return fits(value, parameter)
                || (unboxed.getKind().isPrimitive()
                        && parameter.getKind().isPrimitive()
                        && types.isSubtype(unboxed, parameter));
    }

    /** The one of these types that all of them fit, primitive only if all are; null if there is none. */
    public @Nullable TypeMirror widest(List<TypeMirror> candidates) {
        TypeMirror widest = candidates.get(0);
        for (TypeMirror candidate : candidates) {
            widest = fits(candidate, widest) ? widest : candidate;
        }
        for (TypeMirror candidate : candidates) {
            if (!fits(candidate, widest)) {
                return null;
            }
        }
        return candidates.stream().allMatch(type -> type.getKind().isPrimitive()) ? widest : boxed(widest);
    }

    /** The type seen as the named class or interface, with its type arguments; null if it is no subtype of that. */
    public @Nullable DeclaredType viewAs(TypeMirror type, String qualifiedName) {
        if (type.getKind() != TypeKind.DECLARED) {
            return null;
        }
        if (is(type, qualifiedName)) {
            return (DeclaredType) type;
        }
        for (TypeMirror supertype : types.directSupertypes(type)) {
            DeclaredType view = viewAs(supertype, qualifiedName);
            if (view != null) {
                return view;
            }
        }
        return null;
    }

    public boolean extendsType(TypeMirror type, Class<?> supertype) {
        return viewAs(type, supertype.getName()) != null;
    }

    /** Why a class in the pipeline's package cannot use a member or type, as in "private"; null if it can. */
    public @Nullable String whyHidden(Element element) {
        if (element.getModifiers().contains(Modifier.PRIVATE)) {
            return "private";
        }
        boolean near = elements.getPackageOf(element).equals(elements.getPackageOf(pipeline));
        return near || element.getModifiers().contains(Modifier.PUBLIC) ? null : "not public, and in another package";
    }

    /** The first class within a type that the pipeline's package cannot name, or null. */
    public @Nullable Element hiddenPart(TypeMirror type) {
        for (DeclaredType part : classesIn(type)) {
            for (Element e = part.asElement(); e instanceof TypeElement; e = e.getEnclosingElement()) {
                if (whyHidden(e) != null) {
                    return e;
                }
            }
        }
        return null;
    }

    /** The classes that a type is written with, unresolved ones included. */
    public static List<DeclaredType> classesIn(@Nullable TypeMirror type) {
        List<DeclaredType> classes = new ArrayList<>();
        TypeKind kind = type == null ? TypeKind.NONE : type.getKind();
        if (kind == TypeKind.ARRAY && type instanceof ArrayType array) {
            classes.addAll(classesIn(array.getComponentType()));
        } else if (kind == TypeKind.WILDCARD && type instanceof WildcardType wildcard) {
            classes.addAll(classesIn(wildcard.getExtendsBound()));
            classes.addAll(classesIn(wildcard.getSuperBound()));
        } else if ((kind == TypeKind.DECLARED || kind == TypeKind.ERROR) && type instanceof DeclaredType declared) {
            classes.add(declared);
            declared.getTypeArguments().forEach(argument -> classes.addAll(classesIn(argument)));
        }
        return classes;
    }
}
