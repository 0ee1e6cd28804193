package dev.fuseline.processor.types;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Resolves the text of a field path against a type. */
final class PathReader {
    private final Mirrors mirrors;

    PathReader(Mirrors mirrors) {
        this.mirrors = mirrors;
    }

    PathLookup read(TypeMirror record, String text) {
        TypeMirror type = record;
        List<String> accessors = new ArrayList<>();
        for (String step : text.isEmpty() ? new String[0] : text.split("\\.", -1)) {
            Map<String, Element> readable = readable(type);
            Element member = readable.get(step);
            if (member == null) {
                // The methods of String and its like can be followed, but nobody means them by a misspelt field.
                boolean hidden = readable.isEmpty() || Mirrors.isFromJdk(Mirrors.element(type));
                return new PathLookup.Unknown(step, type, hidden ? List.of() : List.copyOf(readable.keySet()));
            }
            accessors.add(member.getSimpleName() + (member instanceof ExecutableElement ? "()" : ""));
            type = mirrors.typeIn(type, member);
        }
        return new PathLookup.Found(
                new FieldPath(text, accessors, type, accessors.size() > 1 ? mirrors.boxed(type) : type));
    }

    /** Components, then fields, then methods that take nothing, a getter under its property's name. */
    private Map<String, Element> readable(TypeMirror type) {
        Map<String, Element> readable = new LinkedHashMap<>();
        if (type.getKind() != TypeKind.DECLARED) {
            return readable;
        }
        TypeElement owner = Mirrors.element(type);
        for (RecordComponentElement component : owner.getRecordComponents()) {
            readable.put(component.getSimpleName().toString(), component.getAccessor());
        }
        for (VariableElement field : Mirrors.instanceFields(owner)) {
            if (mirrors.isAccessible(field)) {
                readable.put(field.getSimpleName().toString(), field);
            }
        }
        // Sorted, since compilers list inherited members in different orders.
        Map<String, ExecutableElement> methods = new TreeMap<>();
        for (ExecutableElement method : mirrors.methods(owner)) {
            if (isReadable(method)) {
                methods.merge(method.getSimpleName().toString(), method, (one, other) -> narrower(type, one, other));
            }
        }
        methods.forEach((name, method) -> readable.putIfAbsent(propertyName(name), method));
        return readable;
    }

    private boolean isReadable(ExecutableElement method) {
        return mirrors.isCallable(method, 0)
                && method.getReturnType().getKind() != TypeKind.VOID
                && method.getTypeParameters().isEmpty()
                && !Set.of("getClass", "hashCode", "toString", "clone")
                        .contains(method.getSimpleName().toString());
    }

    private ExecutableElement narrower(TypeMirror owner, ExecutableElement one, ExecutableElement other) {
        return mirrors.types().isSubtype(mirrors.typeIn(owner, one), mirrors.typeIn(owner, other)) ? one : other;
    }

    private static String propertyName(String method) {
        for (String prefix : List.of("get", "is")) {
            int start = prefix.length();
            if (method.startsWith(prefix) && method.length() > start && Character.isUpperCase(method.charAt(start))) {
                return Character.toLowerCase(method.charAt(start)) + method.substring(start + 1);
            }
        }
        return method;
    }
}
