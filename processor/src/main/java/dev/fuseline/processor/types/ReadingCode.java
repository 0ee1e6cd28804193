package dev.fuseline.processor.types;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Writes the methods that read what {@link WritingCode}'s methods wrote. */
final class ReadingCode {
    private static final CodeBlock IN = CodeBlock.of("in");
    private static final CodeBlock NULL = CodeBlock.of("null");

    private final TypeCatalog catalog;
    private final Holder holder;
    private final CustomCode custom;
    private final AssigningCode assigning;

    ReadingCode(TypeCatalog catalog, Holder holder, CustomCode custom, AssigningCode assigning) {
        this.catalog = catalog;
        this.holder = holder;
        this.custom = custom;
        this.assigning = assigning;
    }

    CodeBlock read(TypeMirror type, CodeBlock in) {
        return read(type, NULL, in);
    }

    private CodeBlock read(TypeMirror type, CodeBlock initial, CodeBlock in) {
        Shape shape = catalog.shape(type);
        if (shape instanceof Shape.Scalar scalar) {
            return scalar.scalar().isBasic()
                    ? CodeBlock.of("$L.read$L()", in, scalar.scalar().methodSuffix())
                    : CodeBlock.of(
                            "$T.read$L($L)",
                            RuntimeNames.SCALARS,
                            scalar.scalar().methodSuffix(),
                            in);
        }
        if (shape instanceof Shape.Array array && array.element().getKind() == TypeKind.BYTE) {
            return CodeBlock.of("$L.readByteArray()", in);
        }
        if (shape instanceof Shape.Custom supplied) {
            return CodeBlock.of("$L.read($L)", custom.codec(type, supplied), in);
        }
        return call("read", type, method -> define(method, type, shape), initial, in);
    }

    private CodeBlock readPart(TypeMirror type, CodeBlock initial) {
        if (type.getKind().isPrimitive()) {
            return read(type, IN);
        }
        Consumer<MethodSpec.Builder> body = method ->
                method.addStatement("return in.readBoolean() ? $L : null", read(type, CodeBlock.of("initial"), IN));
        return call("getNullable", type, body, initial, IN);
    }

    private CodeBlock call(
            String verb, TypeMirror type, Consumer<MethodSpec.Builder> body, CodeBlock initial, CodeBlock in) {
        boolean takesInitial = WritingCode.mayHaveComparator(catalog.shape(type));
        Consumer<MethodSpec.Builder> definition = method -> {
            if (takesInitial) {
                method.addParameter(holder.typeName(type), "initial");
            }
            body.accept(method.returns(holder.typeName(type)).addParameter(RuntimeNames.BYTE_READER, "in"));
        };
        return holder.call(verb, type, definition, takesInitial ? initial : "", in);
    }

    private void define(MethodSpec.Builder method, TypeMirror type, Shape shape) {
        TypeName name = holder.typeName(type);
        if (shape instanceof Shape.Enumeration) {
            TypeName array = ArrayTypeName.of(name);
            CodeBlock constants = holder.constant("ConstantsOf", type, array, () -> CodeBlock.of("$T.values()", name));
            method.addStatement("return $1L[in.readChoice($1L.length)]", constants);
        } else if (shape instanceof Shape.Array array) {
            if (!Mirrors.isReifiable(type)) {
                method.addAnnotation(Holder.unchecked());
            }
            method.addStatement("int size = in.readCount()").addStatement("var value = $L", holder.newArray(type));
            addLoop(method, CodeBlock.of("value[i] = $L", readPart(array.element(), NULL)));
        } else if (shape instanceof Shape.Sequence sequence) {
            addEmpty(method, type, sequence.container(), sequence.element());
            addLoop(method, CodeBlock.of("value.add($L)", readPart(sequence.element(), NULL)));
        } else if (shape instanceof Shape.Mapping mapping) {
            addEmpty(method, type, mapping.container(), mapping.key());
            addLoop(
                    method,
                    CodeBlock.of("value.put($L, $L)", readPart(mapping.key(), NULL), readPart(mapping.value(), NULL)));
        } else if (shape instanceof Shape.Maybe maybe) {
            method.addStatement("return $T.ofNullable($L)", Optional.class, readPart(maybe.element(), NULL));
        } else if (shape instanceof Shape.Struct struct) {
            addFields(method, name, struct);
        } else if (shape instanceof Shape.Union union) {
            addVariants(method, union.variants());
        } else {
            throw new IllegalArgumentException(type + " has no codec");
        }
    }

    private void addEmpty(MethodSpec.Builder method, TypeMirror type, Container container, TypeMirror first) {
        if (container.needsOrdering()) {
            method.addStatement("$1T ordering = $1T.read(initial, in)", RuntimeNames.ORDERING);
        } else if (!container.isList()) {
            method.addStatement("in.readByte()");
        }
        method.addStatement("int size = in.readCount()")
                .addStatement(
                        "$T value = $L",
                        holder.typeName(catalog.mirrors().withoutWildcards(type)),
                        container.create(CodeBlock.of("ordering"), first));
    }

    private static void addLoop(MethodSpec.Builder method, CodeBlock step) {
        method.beginControlFlow("for (int i = 0; i < size; i++)")
                .addStatement("$L", step)
                .endControlFlow()
                .addStatement("return value");
    }

    private void addFields(MethodSpec.Builder method, TypeName name, Shape.Struct struct) {
        if (!struct.mutable()) {
            List<CodeBlock> arguments = struct.properties().stream()
                    .map(property -> readPart(property.type(), NULL))
                    .toList();
            method.addStatement("return new $T($L)", name, Holder.arguments(arguments));
            return;
        }
        method.addStatement("$1T value = new $1T()", name);
        for (Property property : struct.properties()) {
            method.addStatement(
                    "$L", assigning.fill(property, "value", readPart(property.type(), property.get("value"))));
        }
        method.addStatement("return value");
    }

    private void addVariants(MethodSpec.Builder method, List<TypeMirror> variants) {
        method.addCode("return switch (in.readChoice($L)) {\n$>", variants.size());
        for (int i = 0; i < variants.size(); i++) {
            method.addStatement(
                    "$L -> $L", i == variants.size() - 1 ? "default" : "case " + i, read(variants.get(i), IN));
        }
        method.addCode("$<};\n");
    }
}
