package dev.fuseline.processor.types;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Writes the {@code RecordType}s through which connectors build records and take them apart. */
final class BindingCode {
    private static final TypeName ANY = WildcardTypeName.subtypeOf(Object.class);
    private static final TypeName ANY_RECORD_TYPE = ParameterizedTypeName.get(RuntimeNames.RECORD_TYPE, ANY);

    private final TypeCatalog catalog;
    private final Holder holder;
    private final CopyingCode copying;
    private final RowCode rows;

    BindingCode(TypeCatalog catalog, Holder holder, CopyingCode copying, AssigningCode assigning) {
        this.catalog = catalog;
        this.holder = holder;
        this.copying = copying;
        this.rows = new RowCode(catalog, holder, assigning);
    }

    CodeBlock recordType(TypeMirror type) {
        Shape shape = catalog.declaredShape(type);
        if (shape instanceof Shape.Scalar scalar) {
            return CodeBlock.of(
                    "$T.scalar($T.$L, $T.class)",
                    RuntimeNames.RECORD_TYPE,
                    RuntimeNames.KIND,
                    scalar.scalar(),
                    scalar.scalar().javaClass());
        }
        if (catalog.shape(type) instanceof Shape.Opaque) {
            return CodeBlock.of(
                    "$T.other($S, $T.class, $L)",
                    RuntimeNames.RECORD_TYPE,
                    Mirrors.describe(type),
                    catalog.mirrors().isNameable(type) ? holder.erasedName(type) : ClassName.OBJECT,
                    catalog.isImmutable(type));
        }
        return holder.singleton("TypeOf", type, binding -> define(binding, type, shape));
    }

    private void define(TypeSpec.Builder binding, TypeMirror type, Shape shape) {
        TypeName name = holder.typeName(type);
        String kind = addStructure(binding, type, shape);
        binding.superclass(ParameterizedTypeName.get(RuntimeNames.RECORD_TYPE, name))
                .addMethod(MethodSpec.constructorBuilder()
                        .addStatement(
                                "super($T.$L, $S, $T.class, $L)",
                                RuntimeNames.KIND,
                                kind,
                                Mirrors.describe(type),
                                holder.erasedName(type),
                                catalog.isImmutable(type))
                        .build());
        if (!catalog.isImmutable(type) && catalog.copyProblem(type).isEmpty()) {
            binding.addMethod(getter("canCopy", TypeName.BOOLEAN, CodeBlock.of("true")))
                    .addMethod(Holder.override("copy")
                            .returns(name)
                            .addParameter(name, "value")
                            .addStatement("return $L", copying.copy(type, CodeBlock.of("value"), null))
                            .build());
        }
    }

    /** Adds the methods that go with the type's kind, and returns that kind. */
    private String addStructure(TypeSpec.Builder binding, TypeMirror type, Shape shape) {
        TypeName name = holder.typeName(type);
        if (shape instanceof Shape.Enumeration) {
            binding.addMethod(getter("constants", listOf(name), CodeBlock.of("$T.of($T.values())", List.class, name)));
            return "ENUM";
        }
        if (shape instanceof Shape.Array array) {
            if (array.element().getKind() == TypeKind.BYTE) {
                return "BYTES";
            }
            addArray(binding, type, array.element());
            return "LIST";
        }
        if (shape instanceof Shape.Sequence sequence) {
            addSequence(binding, type, sequence);
            return "LIST";
        }
        if (shape instanceof Shape.Mapping mapping) {
            addMapping(binding, type, mapping);
            return "MAP";
        }
        if (shape instanceof Shape.Maybe maybe) {
            binding.addMethod(part("element", maybe.element()));
            return "OPTIONAL";
        }
        if (shape instanceof Shape.Union union) {
            TypeName variant = ParameterizedTypeName.get(RuntimeNames.RECORD_TYPE, WildcardTypeName.subtypeOf(name));
            List<CodeBlock> variants =
                    union.variants().stream().map(this::recordType).toList();
            binding.addMethod(getter(
                    "variants", listOf(variant), CodeBlock.of("$T.of($L)", List.class, Holder.arguments(variants))));
            return "SEALED";
        }
        if (shape instanceof Shape.Struct struct && rows.canBuild(struct)) {
            binding.addMethod(describeFields(struct))
                    .addMethod(rows.build(name, struct))
                    .addMethod(rows.spread(name, struct));
            return "RECORD";
        }
        return "OTHER";
    }

    private MethodSpec describeFields(Shape.Struct struct) {
        List<CodeBlock> fields = new ArrayList<>();
        for (Property property : struct.properties()) {
            String presence = property.markedNullable() ? "NULLABLE" : "PLAIN";
            fields.add(CodeBlock.of(
                    "new $T($L, $S, $S, $L, $T.$L)",
                    RuntimeNames.FIELD,
                    fields.size(),
                    property.name(),
                    property.givenName(),
                    recordType(property.type()),
                    RuntimeNames.FIELD.nestedClass("Presence"),
                    property.type().getKind().isPrimitive() ? "PRIMITIVE" : presence));
        }
        return getter(
                "describeFields",
                ArrayTypeName.of(RuntimeNames.FIELD),
                CodeBlock.of("new $T[] {\n$L}", RuntimeNames.FIELD, CodeBlock.join(fields, ",\n")));
    }

    private void addArray(TypeSpec.Builder binding, TypeMirror type, TypeMirror element) {
        TypeName name = holder.typeName(type);
        binding.addMethod(part("element", element))
                .addMethod(getter(
                        "allowsNullElements",
                        TypeName.BOOLEAN,
                        CodeBlock.of("$L", !element.getKind().isPrimitive())))
                .addMethod(fromElements(name)
                        .addStatement("var value = $L", holder.newArray(type))
                        .beginControlFlow("for (int i = 0; i < size; i++)")
                        .addStatement("value[i] = $L", rows.cast(element, CodeBlock.of("elements.get(i)")))
                        .endControlFlow()
                        .addStatement("return value")
                        .build())
                .addMethod(elements(name)
                        .addStatement(
                                "$T<$T> elements = new $T<>(value.length)", List.class, Object.class, ArrayList.class)
                        .beginControlFlow("for (var element : value)")
                        .addStatement("elements.add(element)")
                        .endControlFlow()
                        .addStatement("return elements")
                        .build());
    }

    private void addSequence(TypeSpec.Builder binding, TypeMirror type, Shape.Sequence sequence) {
        TypeName name = holder.typeName(type);
        Container container = sequence.container();
        MethodSpec.Builder from;
        if (container == Container.LIST || container == Container.COLLECTION) {
            from = fromList(name).addStatement("return ($T) elements", listOf(holder.typeName(sequence.element())));
        } else {
            from = addEmpty(fromElements(name), type, container, sequence.element())
                    .addStatement("value.addAll(($T) elements)", listOf(holder.typeName(sequence.element())))
                    .addStatement("return value");
        }
        binding.addMethod(part("element", sequence.element()))
                .addMethod(getter("allowsNullElements", TypeName.BOOLEAN, CodeBlock.of("$L", container.allowsNull())))
                .addMethod(from.build())
                .addMethod(elements(name).addStatement("return value").build());
    }

    private void addMapping(TypeSpec.Builder binding, TypeMirror type, Shape.Mapping mapping) {
        ClassName map = ClassName.get(Map.class);
        TypeName typed =
                ParameterizedTypeName.get(map, holder.typeName(mapping.key()), holder.typeName(mapping.value()));
        MethodSpec.Builder from = Holder.override("fromEntries")
                .addAnnotation(Holder.unchecked())
                .returns(holder.typeName(type))
                .addParameter(ParameterizedTypeName.get(map, ANY, ANY), "entries");
        if (mapping.container() == Container.MAP) {
            from.addStatement("return ($T) entries", typed);
        } else {
            addEmpty(from.addStatement("int size = entries.size()"), type, mapping.container(), mapping.key())
                    .addStatement("value.putAll(($T) entries)", typed)
                    .addStatement("return value");
        }
        binding.addMethod(part("key", mapping.key()))
                .addMethod(part("element", mapping.value()))
                .addMethod(from.build());
    }

    private MethodSpec.Builder addEmpty(
            MethodSpec.Builder method, TypeMirror type, Container container, TypeMirror first) {
        return method.addStatement(
                "$T value = $L",
                holder.typeName(catalog.mirrors().withoutWildcards(type)),
                container.create(CodeBlock.of("$T.INSERTION", RuntimeNames.ORDERING), first));
    }

    private static MethodSpec.Builder fromList(TypeName name) {
        return Holder.override("fromElements")
                .addAnnotation(Holder.unchecked())
                .returns(name)
                .addParameter(listOf(ANY), "elements");
    }

    private static MethodSpec.Builder fromElements(TypeName name) {
        return fromList(name).addStatement("int size = elements.size()");
    }

    private static MethodSpec.Builder elements(TypeName name) {
        return Holder.override("elements")
                .returns(ParameterizedTypeName.get(ClassName.get(Collection.class), ANY))
                .addParameter(name, "value");
    }

    private MethodSpec part(String method, TypeMirror type) {
        return getter(method, ANY_RECORD_TYPE, recordType(type));
    }

    private static MethodSpec getter(String method, TypeName type, CodeBlock value) {
        return Holder.override(method)
                .returns(type)
                .addStatement("return $L", value)
                .build();
    }

    private static TypeName listOf(TypeName element) {
        return ParameterizedTypeName.get(ClassName.get(List.class), element);
    }
}
