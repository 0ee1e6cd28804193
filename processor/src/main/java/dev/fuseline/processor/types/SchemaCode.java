package dev.fuseline.processor.types;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Writes the schemas of the bytes that {@link WritingCode}'s methods write. */
final class SchemaCode {
    private final TypeCatalog catalog;
    private final Holder holder;
    private final CustomCode custom;
    private final WritingCode writing;

    SchemaCode(TypeCatalog catalog, Holder holder, CustomCode custom, WritingCode writing) {
        this.catalog = catalog;
        this.holder = holder;
        this.custom = custom;
        this.writing = writing;
    }

    CodeBlock schema(TypeMirror type) {
        Shape shape = catalog.shape(type);
        if (shape instanceof Shape.Scalar scalar) {
            boolean builtIn = scalar.scalar().compareTo(ScalarType.BIG_DECIMAL) <= 0;
            return CodeBlock.of("$T.$L", builtIn ? RuntimeNames.SCHEMA : RuntimeNames.SCALAR_SCHEMAS, scalar.scalar());
        }
        if (shape instanceof Shape.Enumeration) {
            return factory(
                    "enumeration", CodeBlock.of("$S, $T.values()", Mirrors.describe(type), holder.typeName(type)));
        }
        if (shape instanceof Shape.Array array) {
            return array.element().getKind() == TypeKind.BYTE
                    ? CodeBlock.of("$T.BYTES", RuntimeNames.SCHEMA)
                    : factory("list", part(array.element()));
        }
        if (shape instanceof Shape.Sequence sequence) {
            return factory(sequence.container().isList() ? "list" : "collection", part(sequence.element()));
        }
        if (shape instanceof Shape.Mapping mapping) {
            return factory("map", CodeBlock.of("$L, $L", part(mapping.key()), part(mapping.value())));
        }
        if (shape instanceof Shape.Maybe maybe) {
            return factory("tagged", CodeBlock.of("$S, $L", "Optional", part(maybe.element())));
        }
        if (shape instanceof Shape.Custom supplied) {
            return CodeBlock.of("$L.schema()", custom.codec(type, supplied));
        }
        return holder.call("schemaOf", type, method -> define(method, type, shape));
    }

    private CodeBlock part(TypeMirror type) {
        return type.getKind().isPrimitive() ? schema(type) : factory("nullable", schema(type));
    }

    /** The schema of a record or union is built once, since the cycles in a schema are found by identity. */
    private void define(MethodSpec.Builder method, TypeMirror type, Shape shape) {
        List<CodeBlock> arguments = new ArrayList<>(List.of(CodeBlock.of("$S", Mirrors.describe(type))));
        String factory;
        if (shape instanceof Shape.Struct struct) {
            factory = struct.mutable() ? "mutableClass" : "record";
            if (struct.mutable()) {
                CodeBlock fresh = CodeBlock.of("new $T()", holder.typeName(type));
                arguments.add(CodeBlock.of("out -> $L", writing.write(type, fresh, CodeBlock.of("out"), null)));
            }
            for (Property property : struct.properties()) {
                arguments.add(field(property.name(), property.type(), part(property.type())));
            }
        } else if (shape instanceof Shape.Union union) {
            factory = "union";
            for (TypeMirror variant : union.variants()) {
                arguments.add(field(variantName(variant, union), variant, schema(variant)));
            }
        } else {
            throw new IllegalArgumentException(type + " has no codec");
        }
        String cache = holder.field("schemaOf", type, RuntimeNames.SCHEMA);
        method.addModifiers(Modifier.SYNCHRONIZED)
                .returns(RuntimeNames.SCHEMA)
                .beginControlFlow("if ($N == null)", cache)
                .addStatement("$N = $L", cache, factory(factory, Holder.arguments(arguments)))
                .endControlFlow()
                .addStatement("return $N", cache);
    }

    /** The simple name, so that a variant may move, unless two variants share it. */
    static String variantName(TypeMirror variant, Shape.Union union) {
        TypeElement element = Mirrors.element(variant);
        long namesakes = union.variants().stream()
                .filter(other -> Mirrors.element(other).getSimpleName().contentEquals(element.getSimpleName()))
                .count();
        return (namesakes == 1 ? element.getSimpleName() : element.getQualifiedName()).toString();
    }

    private CodeBlock field(String name, TypeMirror type, CodeBlock schema) {
        return catalog.isRecursive(type)
                ? factory("recursiveField", CodeBlock.of("$S, () -> $L", name, schema))
                : factory("field", CodeBlock.of("$S, $L", name, schema));
    }

    private static CodeBlock factory(String name, CodeBlock arguments) {
        return CodeBlock.of("$T.$L($L)", RuntimeNames.SCHEMA, name, arguments);
    }
}
