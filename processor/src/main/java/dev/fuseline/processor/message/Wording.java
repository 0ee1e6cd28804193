package dev.fuseline.processor.message;

import dev.fuseline.plan.Spelling;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;

/** The pieces that messages are filled with: names of types, lists and suggestions. */
public final class Wording {
    private static final int MAX_LISTED = 12;

    private Wording() {}

    /** A type as a programmer writes it, without packages or annotations. */
    public static String type(TypeMirror type) {
        return switch (type.getKind()) {
            case DECLARED -> declared((DeclaredType) type);
            case ARRAY -> type(((ArrayType) type).getComponentType()) + "[]";
            case WILDCARD -> wildcard((WildcardType) type);
            default -> type.getKind().isPrimitive() ? type.getKind().name().toLowerCase(Locale.ROOT) : type.toString();
        };
    }

    /** Like {@link #type}, but qualified if it would otherwise read the same as the other. */
    public static String typeBeside(TypeMirror type, TypeMirror other) {
        return type(type).equals(type(other)) ? type.toString() : type(type);
    }

    public static String list(Collection<String> names) {
        if (names.isEmpty()) {
            return "none";
        }
        String listed = names.stream().limit(MAX_LISTED).collect(Collectors.joining(", "));
        return names.size() > MAX_LISTED ? listed + " and " + (names.size() - MAX_LISTED) + " more" : listed;
    }

    public static String count(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** A sentence, with a space after it, that offers the nearest name; empty if none is near. */
    public static String suggestion(String misspelt, Collection<String> names) {
        return nearest(misspelt, names)
                .map(name -> "Did you mean \"" + name + "\"? ")
                .orElse("");
    }

    public static Optional<String> nearest(String misspelt, Collection<String> names) {
        return Optional.ofNullable(Spelling.nearest(misspelt, names));
    }

    private static String declared(DeclaredType type) {
        String name = type.asElement().getSimpleName().toString();
        return type.getTypeArguments().isEmpty()
                ? name
                : type.getTypeArguments().stream()
                        .map(Wording::type)
                        .collect(Collectors.joining(", ", name + "<", ">"));
    }

    private static String wildcard(WildcardType type) {
        if (type.getExtendsBound() != null) {
            return "? extends " + type(type.getExtendsBound());
        }
        return type.getSuperBound() == null ? "?" : "? super " + type(type.getSuperBound());
    }
}
