package dev.fuseline.processor.types;

import dev.fuseline.Name;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Finds the fields of one record or class, and how generated code can read them and make a new value. */
final class StructReader {
    private final Mirrors mirrors;
    private final DeclaredType type;
    private final TypeElement element;
    private final Map<String, List<ExecutableElement>> methods;

    StructReader(Mirrors mirrors, DeclaredType type) {
        this.mirrors = mirrors;
        this.type = type;
        this.element = Mirrors.element(type);
        this.methods = mirrors.methods(element).stream().collect(Collectors.groupingBy(StructReader::name));
    }

    Shape read() {
        Shape shape = element.getKind() == ElementKind.RECORD ? readRecord() : readClass();
        for (Shape.Part part : shape.parts()) {
            if (!mirrors.isNameable(part.type())) {
                return new Shape.Opaque(
                        "has a field '" + part.step().substring(1) + "' whose type is not visible to generated code",
                        "remove 'private' from " + Mirrors.describe(part.type()) + ", or make it public");
            }
        }
        return shape;
    }

    private Shape readRecord() {
        Map<String, VariableElement> fields = new HashMap<>();
        Mirrors.instanceFields(element).forEach(field -> fields.put(name(field), field));
        List<Property> properties = new ArrayList<>();
        for (RecordComponentElement component : element.getRecordComponents()) {
            ExecutableElement accessor = component.getAccessor();
            Element declaration = fields.containsKey(name(component)) ? fields.get(name(component)) : component;
            List<Element> marked = List.of(component, accessor, declaration);
            properties.add(property(marked, mirrors.typeIn(type, accessor), name(accessor), null, false));
        }
        return new Shape.Struct(false, false, properties, List.of());
    }

    private Shape readClass() {
        if (element.getNestingKind() != NestingKind.TOP_LEVEL && !Mirrors.has(element, Modifier.STATIC)) {
            return new Shape.Opaque("is an inner class", "make it static");
        }
        TypeElement root = Mirrors.lineage(element).get(0);
        if (Mirrors.isFromJdk(root)) {
            return new Shape.Opaque(
                    "extends a class of the JDK", "hold that in a field instead, or " + ShapeReader.SUPPLY_CODEC);
        }
        List<VariableElement> fields = new ArrayList<>();
        List<String> transients = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (VariableElement field : Mirrors.instanceFields(element)) {
            if (!names.add(name(field))) {
                return new Shape.Opaque("has two fields named '" + name(field) + "'", "rename one");
            }
            if (!Mirrors.has(field, Modifier.TRANSIENT)) {
                if (field.getConstantValue() == null) {
                    fields.add(field);
                }
            } else if (mirrors.isAccessible(field) && !Mirrors.has(field, Modifier.FINAL)) {
                transients.add(name(field));
            }
        }
        for (VariableElement field : fields) {
            if (!mirrors.isAccessible(field) && getter(field).isEmpty()) {
                return unreachable(field);
            }
        }
        Shape filled = mirrors.hasEmptyConstructor(element)
                ? readMutable(fields, transients)
                : new Shape.Opaque(
                        "has neither a constructor without arguments nor one that takes every field by its name",
                        "add one, make it a record, or " + ShapeReader.SUPPLY_CODEC);
        return filled instanceof Shape.Struct ? filled : readConstructed(fields).orElse(filled);
    }

    private Shape readMutable(List<VariableElement> fields, List<String> transients) {
        List<Property> properties = new ArrayList<>();
        for (VariableElement field : fields) {
            boolean fixed = Mirrors.has(field, Modifier.FINAL);
            if (fixed && !isRefillable(mirrors.typeIn(type, field))) {
                return new Shape.Opaque(
                        "has a final field '" + name(field) + "' that could not be restored",
                        "remove 'final', or mark it static or transient if it is not data");
            }
            String setter = null;
            if (!fixed && !mirrors.isAccessible(field)) {
                setter = setter(field).orElse(null);
                if (setter == null) {
                    return unreachable(field);
                }
            }
            properties.add(property(field, setter, fixed));
        }
        return new Shape.Struct(true, !Mirrors.has(element, Modifier.FINAL), properties, transients);
    }

    private boolean isRefillable(TypeMirror field) {
        if (field.getKind() != TypeKind.DECLARED) {
            return field.getKind() == TypeKind.ARRAY;
        }
        TypeElement declared = Mirrors.element(field);
        return !Mirrors.hasWildcard(field)
                && (Container.of(declared).isPresent()
                        || (declared.getKind() == ElementKind.CLASS
                                && !Mirrors.isFromJdk(declared)
                                && mirrors.hasEmptyConstructor(declared)));
    }

    /** A class in the manner of a record: a constructor takes every field, under the field's name. */
    private Optional<Shape> readConstructed(List<VariableElement> fields) {
        Map<String, VariableElement> byName = new HashMap<>();
        fields.forEach(field -> byName.put(name(field), field));
        for (ExecutableElement constructor : ElementFilter.constructorsIn(element.getEnclosedElements())) {
            List<Property> properties = new ArrayList<>();
            for (VariableElement parameter : constructor.getParameters()) {
                VariableElement field = byName.get(name(parameter));
                if (field != null && mirrors.types().isSameType(field.asType(), parameter.asType())) {
                    properties.add(property(field, null, false));
                }
            }
            if (properties.size() == fields.size() && mirrors.isCallable(constructor, fields.size())) {
                return Optional.of(
                        new Shape.Struct(false, !Mirrors.has(element, Modifier.FINAL), properties, List.of()));
            }
        }
        return Optional.empty();
    }

    private static Shape unreachable(VariableElement field) {
        return new Shape.Opaque(
                "has a field '" + name(field) + "' that generated code cannot reach",
                "remove 'private', give it a getter and a setter, or " + ShapeReader.SUPPLY_CODEC);
    }

    private Property property(VariableElement field, @Nullable String setter, boolean fixed) {
        Optional<ExecutableElement> getter = getter(field);
        return property(
                getter.isPresent() ? List.of(field, getter.get()) : List.of(field),
                mirrors.typeIn(type, field),
                mirrors.isAccessible(field) ? null : name(getter.orElseThrow()),
                setter,
                fixed);
    }

    /** {@code marked} holds the elements that may carry the field's annotations; the first gives its name. */
    private static Property property(
            List<Element> marked, TypeMirror type, @Nullable String getter, @Nullable String setter, boolean fixed) {
        String givenName = marked.stream()
                .flatMap(element -> Mirrors.annotation(element, Name.class).stream())
                .flatMap(annotation -> Mirrors.value(annotation, "value").stream())
                .map(Object::toString)
                .findFirst()
                .orElse(null);
        boolean nullable = marked.stream()
                .flatMap(element -> Stream.concat(
                        element.getAnnotationMirrors().stream(),
                        (element instanceof ExecutableElement method ? method.getReturnType() : element.asType())
                                .getAnnotationMirrors().stream()))
                .anyMatch(annotation ->
                        name(annotation.getAnnotationType().asElement()).equals("Nullable"));
        return new Property(name(marked.get(0)), type, getter, setter, fixed, givenName, nullable);
    }

    private Optional<ExecutableElement> getter(VariableElement field) {
        String capitalized = Mirrors.capitalized(name(field));
        return named("get" + capitalized, "is" + capitalized, name(field))
                .filter(method -> mirrors.isCallable(method, 0) && isTypeOf(field, mirrors.typeIn(type, method)))
                .findFirst();
    }

    private Optional<String> setter(VariableElement field) {
        return named("set" + Mirrors.capitalized(name(field)), name(field))
                .filter(method -> mirrors.isCallable(method, 1))
                .filter(method -> isTypeOf(
                        field,
                        ((ExecutableType) mirrors.types().asMemberOf(type, method))
                                .getParameterTypes()
                                .get(0)))
                .map(StructReader::name)
                .findFirst();
    }

    private boolean isTypeOf(VariableElement field, TypeMirror candidate) {
        return mirrors.types().isSameType(mirrors.typeIn(type, field), candidate);
    }

    private Stream<ExecutableElement> named(String... names) {
        return Stream.of(names).flatMap(name -> methods.getOrDefault(name, List.of()).stream());
    }

    private static String name(Element element) {
        return element.getSimpleName().toString();
    }
}
