package dev.fuseline.processor.types;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import java.util.function.Consumer;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Writes the methods that turn values into bytes. {@link ReadingCode} and {@link SchemaCode} mirror it. */
final class WritingCode {
    private static final CodeBlock VALUE = CodeBlock.of("value");
    private static final CodeBlock OUT = CodeBlock.of("out");
    private static final CodeBlock NULL = CodeBlock.of("null");

    private final TypeCatalog catalog;
    private final Holder holder;
    private final CustomCode custom;

    WritingCode(TypeCatalog catalog, Holder holder, CustomCode custom) {
        this.catalog = catalog;
        this.holder = holder;
        this.custom = custom;
    }

    /**
     * Whether a value may have a comparator. That cannot be stored, so the type's methods take a further value,
     * {@code initial}: the one in the same field of a new instance, whose comparator is used on reading.
     */
    static boolean mayHaveComparator(Shape shape) {
        return (shape instanceof Shape.Sequence sequence && sequence.container().needsOrdering())
                || (shape instanceof Shape.Mapping mapping
                        && mapping.container().needsOrdering());
    }

    /** Writes a non-null value. {@code caller} is the type whose method the call stands in. */
    CodeBlock write(TypeMirror type, CodeBlock value, CodeBlock out, @Nullable TypeMirror caller) {
        return write(type, value, NULL, out, caller);
    }

    private CodeBlock write(
            TypeMirror type, CodeBlock value, CodeBlock initial, CodeBlock out, @Nullable TypeMirror caller) {
        Shape shape = catalog.shape(type);
        if (shape instanceof Shape.Scalar scalar) {
            return scalar.scalar().isBasic()
                    ? CodeBlock.of("$L.write$L($L)", out, scalar.scalar().methodSuffix(), value)
                    : CodeBlock.of("$T.write($L, $L)", RuntimeNames.SCALARS, value, out);
        }
        if (shape instanceof Shape.Enumeration) {
            return CodeBlock.of("$L.writeVarInt($L.ordinal())", out, value);
        }
        if (shape instanceof Shape.Array array && array.element().getKind() == TypeKind.BYTE) {
            return CodeBlock.of("$L.writeByteArray($L)", out, value);
        }
        if (shape instanceof Shape.Custom supplied) {
            return CodeBlock.of("$L.write($L, $L)", custom.codec(type, supplied), value, out);
        }
        return call("write", type, method -> define(method, type, shape), value, initial, out, caller);
    }

    /** Writes a part of {@code owner}; a reference is preceded by whether it is there. */
    private CodeBlock writePart(TypeMirror type, CodeBlock value, CodeBlock initial, TypeMirror owner) {
        if (type.getKind().isPrimitive()) {
            return write(type, value, OUT, owner);
        }
        Consumer<MethodSpec.Builder> body = method -> method.addStatement("out.writeBoolean(value != null)")
                .beginControlFlow("if (value != null)")
                .addStatement("$L", write(type, VALUE, CodeBlock.of("initial"), OUT, type))
                .endControlFlow();
        return call("putNullable", type, body, value, initial, OUT, owner);
    }

    private CodeBlock call(
            String verb,
            TypeMirror type,
            Consumer<MethodSpec.Builder> body,
            CodeBlock value,
            CodeBlock initial,
            CodeBlock out,
            @Nullable TypeMirror caller) {
        boolean takesInitial = mayHaveComparator(catalog.shape(type));
        Consumer<MethodSpec.Builder> definition = method -> {
            method.addParameter(holder.typeName(type), "value");
            if (takesInitial) {
                method.addParameter(holder.typeName(type), "initial");
            }
            holder.addDepth(method.addParameter(RuntimeNames.BYTE_WRITER, "out"), type);
            body.accept(method);
        };
        return holder.call(verb, type, definition, value, takesInitial ? initial : "", out, holder.depth(type, caller));
    }

    private void define(MethodSpec.Builder method, TypeMirror type, Shape shape) {
        if (shape instanceof Shape.Array array) {
            method.addStatement("out.writeVarInt(value.length)");
            addElements(method, type, array.element());
        } else if (shape instanceof Shape.Sequence sequence) {
            addHeader(method, sequence.container());
            addElements(method, type, sequence.element());
        } else if (shape instanceof Shape.Mapping mapping) {
            addHeader(method, mapping.container());
            method.beginControlFlow("for (var entry : value.entrySet())")
                    .addStatement("$L", writePart(mapping.key(), CodeBlock.of("entry.getKey()"), NULL, type))
                    .addStatement("$L", writePart(mapping.value(), CodeBlock.of("entry.getValue()"), NULL, type))
                    .endControlFlow();
        } else if (shape instanceof Shape.Maybe maybe) {
            method.addStatement("$L", writePart(maybe.element(), CodeBlock.of("value.orElse(null)"), NULL, type));
        } else if (shape instanceof Shape.Struct struct) {
            addFields(method, type, struct);
        } else if (shape instanceof Shape.Union union) {
            addVariants(method, type, union);
        } else {
            throw new IllegalArgumentException(type + " has no codec");
        }
    }

    private static void addHeader(MethodSpec.Builder method, Container container) {
        if (!container.isList()) {
            method.addStatement(
                    "$T.write(value, $L, out)", RuntimeNames.ORDERING, container.needsOrdering() ? "initial" : "null");
        }
        method.addStatement("out.writeVarInt(value.size())");
    }

    private void addElements(MethodSpec.Builder method, TypeMirror type, TypeMirror element) {
        method.beginControlFlow("for ($T element : value)", holder.typeName(element))
                .addStatement("$L", writePart(element, CodeBlock.of("element"), NULL, type))
                .endControlFlow();
    }

    private void addFields(MethodSpec.Builder method, TypeMirror type, Shape.Struct struct) {
        holder.addGuards(method, type, struct);
        for (Property property : struct.properties()) {
            CodeBlock initial = NULL;
            if (struct.mutable() && mayHaveComparator(catalog.shape(property.type()))) {
                initial = CodeBlock.of(
                        "$T.hasComparator($L) ? $L : null",
                        RuntimeNames.ORDERING,
                        property.get(VALUE),
                        property.get(CodeBlock.of("new $T()", holder.typeName(type))));
            }
            method.addStatement("$L", writePart(property.type(), property.get(VALUE), initial, type));
        }
    }

    private void addVariants(MethodSpec.Builder method, TypeMirror type, Shape.Union union) {
        for (int i = 0; i < union.variants().size(); i++) {
            TypeMirror variant = union.variants().get(i);
            method.beginControlFlow("if (value instanceof $T variant)", holder.typeName(variant))
                    .addStatement("out.writeVarInt($L)", i)
                    .addStatement("$L", write(variant, CodeBlock.of("variant"), OUT, type))
                    .addStatement("return")
                    .endControlFlow();
        }
        method.addStatement("throw $T.unknownVariant(value)", RuntimeNames.VALUES);
    }
}
