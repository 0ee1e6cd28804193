package dev.fuseline.processor.types;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * The generated class that holds the code for a pipeline's types. Each member is written once, when it is first asked
 * for; a member that asks for itself, as that of a recursive type does, gets its name.
 */
final class Holder {
    private final TypeCatalog catalog;
    private final ClassName name;
    private final Map<TypeName, String> labels = new HashMap<>();
    private final Set<String> usedLabels = new HashSet<>();
    private final Set<String> started = new HashSet<>();
    private final Map<String, FieldSpec> fields = new TreeMap<>();
    private final Map<String, MethodSpec> methods = new TreeMap<>();
    private final Map<String, TypeSpec> classes = new TreeMap<>();

    Holder(TypeCatalog catalog, ClassName name) {
        this.catalog = catalog;
        this.name = name;
    }

    TypeName typeName(TypeMirror type) {
        return catalog.mirrors().identity(type);
    }

    TypeName erasedName(TypeMirror type) {
        return typeName(catalog.mirrors().types().erasure(type));
    }

    /** Calls the static method that does {@code verb} for the type. */
    CodeBlock call(String verb, TypeMirror type, Consumer<MethodSpec.Builder> definition, Object... arguments) {
        String method = verb + label(type);
        if (started.add(method)) {
            MethodSpec.Builder builder = MethodSpec.methodBuilder(method).addModifiers(Modifier.STATIC);
            definition.accept(builder);
            methods.put(method, builder.build());
        }
        CodeBlock list = Stream.of(arguments)
                .map(argument -> CodeBlock.of("$L", argument))
                .filter(argument -> !argument.toString().isEmpty())
                .collect(CodeBlock.joining(", "));
        return CodeBlock.of("$T.$N($L)", name, method, list);
    }

    /** Names a private static field that belongs to the type. */
    String field(String role, TypeMirror type, TypeName fieldType) {
        String field = role + label(type);
        fields.put(
                field,
                FieldSpec.builder(fieldType, field, Modifier.PRIVATE, Modifier.STATIC)
                        .build());
        return field;
    }

    /** Reads a constant. It has a class to itself, so that a job pays for it only on first use. */
    CodeBlock constant(String role, TypeMirror type, TypeName constantType, Supplier<CodeBlock> value) {
        return nested(role, type, (self, builder) -> builder.addField(instanceField(constantType, value.get())));
    }

    /** Reads the one instance of a nested class. */
    CodeBlock singleton(String role, TypeMirror type, Consumer<TypeSpec.Builder> definition) {
        return nested(role, type, (self, builder) -> {
            builder.addField(instanceField(self, CodeBlock.of("new $T()", self)));
            definition.accept(builder);
        });
    }

    /** The parameter that limits how deep a method goes into a value, if the type is recursive. */
    void addDepth(MethodSpec.Builder method, TypeMirror type) {
        if (catalog.isRecursive(type)) {
            method.addParameter(int.class, "depth");
        }
    }

    /** The argument for that parameter of {@code type}'s method, in a method of {@code caller} if there is one. */
    String depth(TypeMirror type, @Nullable TypeMirror caller) {
        if (!catalog.isRecursive(type)) {
            return "";
        }
        return caller != null && catalog.isRecursive(caller) ? "depth" : "0";
    }

    /** Opens a method that takes {@code value} apart: the value must be no subclass, and not nested too deep. */
    void addGuards(MethodSpec.Builder method, TypeMirror type, Shape.Struct struct) {
        if (struct.extensible()) {
            method.addStatement("$T.requireExactly($T.class, value)", RuntimeNames.VALUES, erasedName(type));
        }
        if (catalog.isRecursive(type)) {
            method.addStatement("depth = $T.deeper(depth, $S)", RuntimeNames.VALUES, Mirrors.describe(type));
        }
    }

    static AnnotationSpec unchecked() {
        return AnnotationSpec.builder(SuppressWarnings.class)
                .addMember("value", "$S", "unchecked")
                .build();
    }

    static MethodSpec.Builder override(String method) {
        return MethodSpec.methodBuilder(method).addAnnotation(Override.class).addModifiers(Modifier.PUBLIC);
    }

    /** Arguments, each on a line of its own once there are more than a few. */
    static CodeBlock arguments(List<CodeBlock> arguments) {
        return arguments.size() <= 2
                ? CodeBlock.join(arguments, ", ")
                : CodeBlock.of("\n$L", CodeBlock.join(arguments, ",\n"));
    }

    /** An expression for a new array of {@code size} elements; a cast makes it unchecked if they are generic. */
    CodeBlock newArray(TypeMirror arrayType) {
        TypeMirror base = arrayType;
        int dimensions = 0;
        for (; base.getKind() == TypeKind.ARRAY; dimensions++) {
            base = ((ArrayType) base).getComponentType();
        }
        String brackets = "[size]" + "[]".repeat(dimensions - 1);
        if (Mirrors.isReifiable(base)) {
            return CodeBlock.of("new $T$L", typeName(base), brackets);
        }
        String wildcards =
                String.join(", ", Collections.nCopies(Mirrors.written(base).size(), "?"));
        return CodeBlock.of("($T) new $T<$L>$L", typeName(arrayType), erasedName(base), wildcards, brackets);
    }

    Optional<TypeSpec> typeSpec() {
        if (started.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(TypeSpec.classBuilder(name)
                .addJavadoc("Stores, copies, hashes, orders and describes the types of this pipeline.\n")
                .addModifiers(Modifier.FINAL)
                .addFields(fields.values())
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .build())
                .addMethods(methods.values())
                .addTypes(classes.values())
                .build());
    }

    private CodeBlock nested(String role, TypeMirror type, BiConsumer<ClassName, TypeSpec.Builder> definition) {
        ClassName nested = name.nestedClass(role + label(type));
        if (started.add(nested.simpleName())) {
            TypeSpec.Builder builder = TypeSpec.classBuilder(nested).addModifiers(Modifier.STATIC, Modifier.FINAL);
            definition.accept(nested, builder);
            classes.put(nested.simpleName(), builder.build());
        }
        return CodeBlock.of("$T.INSTANCE", nested);
    }

    private static FieldSpec instanceField(TypeName type, CodeBlock value) {
        return FieldSpec.builder(type, "INSTANCE", Modifier.STATIC, Modifier.FINAL)
                .initializer(value)
                .build();
    }

    /** The type's part in the names of its members, such as {@code ListOfOrder}. */
    private String label(TypeMirror type) {
        return labels.computeIfAbsent(typeName(type), unused -> {
            String wanted = spell(type);
            String label = wanted;
            // Nested classes become files, whose names may ignore letter case.
            for (int i = 2; !usedLabels.add(label.toLowerCase(Locale.ROOT)); i++) {
                label = wanted + i;
            }
            return label;
        });
    }

    private static String spell(TypeMirror type) {
        String inner = Mirrors.written(type).stream().map(Holder::spell).collect(Collectors.joining("And"));
        String spelt = switch (type.getKind()) {
            case DECLARED -> Mirrors.element(type).getSimpleName() + (inner.isEmpty() ? "" : "Of" + inner);
            case ARRAY -> inner + "Array";
            case WILDCARD -> "Any" + inner;
            default -> type.getKind().name().toLowerCase(Locale.ROOT);
        };
        return Mirrors.capitalized(spelt.substring(0, Math.min(spelt.length(), 80)));
    }
}
