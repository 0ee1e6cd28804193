package dev.fuseline.processor.types;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import java.util.Comparator;
import javax.lang.model.type.TypeMirror;

/**
 * Writes the stable hashes of keys. Stored state lies in the key groups that they pick, so they may never change, nor
 * depend on what a program may change between runs: the order of fields, constants or variants.
 */
final class HashingCode {
    private static final CodeBlock VALUE = CodeBlock.of("value");

    private final TypeCatalog catalog;
    private final Holder holder;
    private final CustomCode custom;

    HashingCode(TypeCatalog catalog, Holder holder, CustomCode custom) {
        this.catalog = catalog;
        this.holder = holder;
        this.custom = custom;
    }

    CodeBlock hash(TypeMirror type, CodeBlock value) {
        Shape shape = catalog.shape(type);
        if (shape instanceof Shape.Scalar scalar) {
            if (scalar.scalar().hasPrimitive()) {
                return CodeBlock.of("$T.hashCode($L)", scalar.scalar().javaClass(), value);
            }
            return scalar.scalar() == ScalarType.STRING
                    ? CodeBlock.of("$L.hashCode()", value)
                    : CodeBlock.of("$T.hash($L)", RuntimeNames.SCALARS, value);
        }
        if (shape instanceof Shape.Enumeration) {
            return CodeBlock.of("$L.name().hashCode()", value);
        }
        if (shape instanceof Shape.Custom supplied) {
            return CodeBlock.of("$L.hash($L)", custom.codec(type, supplied), value);
        }
        return holder.call("hash", type, method -> define(declare(method, type), shape), value);
    }

    private CodeBlock hashPart(TypeMirror type, CodeBlock value) {
        if (type.getKind().isPrimitive()) {
            return hash(type, value);
        }
        return holder.call(
                "zeroOrHashOf",
                type,
                method -> declare(method, type).addStatement("return value == null ? 0 : $L", hash(type, VALUE)),
                value);
    }

    private MethodSpec.Builder declare(MethodSpec.Builder method, TypeMirror type) {
        return method.returns(int.class).addParameter(holder.typeName(type), "value");
    }

    private void define(MethodSpec.Builder method, Shape shape) {
        CodeBlock hash = CodeBlock.of("hash");
        if (shape instanceof Shape.Maybe maybe) {
            method.addStatement("return $L", hashPart(maybe.element(), CodeBlock.of("value.orElse(null)")));
        } else if (shape instanceof Shape.Union union) {
            for (TypeMirror variant : union.variants()) {
                CodeBlock name =
                        CodeBlock.of("$S.hashCode()", Mirrors.element(variant).getSimpleName());
                method.beginControlFlow("if (value instanceof $T variant)", holder.typeName(variant))
                        .addStatement("return $L", combine(name, hash(variant, CodeBlock.of("variant"))))
                        .endControlFlow();
            }
            method.addStatement("throw $T.unknownVariant(value)", RuntimeNames.VALUES);
        } else if (shape instanceof Shape.Struct struct) {
            method.addStatement("int hash = 0");
            struct.properties().stream()
                    .sorted(Comparator.comparing(Property::name))
                    .forEach(property -> method.addStatement(
                            "hash = $L", combine(hash, hashPart(property.type(), property.get(VALUE)))));
            method.addStatement("return hash");
        } else if (shape instanceof Shape.Sequence sequence) {
            CodeBlock element = hashPart(sequence.element(), CodeBlock.of("element"));
            addLoop(
                    method,
                    "var element : value",
                    sequence.container().isList() ? combine(hash, element) : CodeBlock.of("hash + $L", element));
        } else if (shape instanceof Shape.Mapping mapping) {
            CodeBlock entry = combine(
                    hashPart(mapping.key(), CodeBlock.of("entry.getKey()")),
                    hashPart(mapping.value(), CodeBlock.of("entry.getValue()")));
            addLoop(method, "var entry : value.entrySet()", CodeBlock.of("hash + $L", entry));
        } else {
            throw new IllegalArgumentException(shape + " has no stable hash");
        }
    }

    private static void addLoop(MethodSpec.Builder method, String header, CodeBlock next) {
        method.addStatement("int hash = 0")
                .beginControlFlow("for ($L)", header)
                .addStatement("hash = $L", next)
                .endControlFlow()
                .addStatement("return hash");
    }

    private static CodeBlock combine(CodeBlock hash, CodeBlock next) {
        return CodeBlock.of("$T.combine($L, $L)", RuntimeNames.KEY_GROUPS, hash, next);
    }
}
