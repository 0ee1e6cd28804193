package dev.fuseline.processor.types;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Writes the methods that copy the mutable parts of a value and share the rest. Each takes null. */
final class CopyingCode {
    private final TypeCatalog catalog;
    private final Holder holder;
    private final CustomCode custom;
    private final AssigningCode assigning;

    CopyingCode(TypeCatalog catalog, Holder holder, CustomCode custom, AssigningCode assigning) {
        this.catalog = catalog;
        this.holder = holder;
        this.custom = custom;
        this.assigning = assigning;
    }

    /** {@code caller} is the type whose method the call stands in. */
    CodeBlock copy(TypeMirror type, CodeBlock value, @Nullable TypeMirror caller) {
        if (catalog.isImmutable(type)) {
            return value;
        }
        return holder.call("copy", type, method -> define(method, type), value, holder.depth(type, caller));
    }

    private void define(MethodSpec.Builder method, TypeMirror type) {
        TypeName name = holder.typeName(type);
        holder.addDepth(method.returns(name).addParameter(name, "value"), type);
        Shape shape = catalog.shape(type);
        if (canShareFrozen(shape)) {
            method.beginControlFlow("if (value == null || $T.isFrozen(value))", RuntimeNames.CONTAINERS);
        } else {
            method.beginControlFlow("if (value == null)");
        }
        method.addStatement("return value").endControlFlow();
        if (shape instanceof Shape.Array array) {
            addArray(method, type, array.element());
        } else if (shape instanceof Shape.Sequence sequence) {
            addSequence(method, type, sequence);
        } else if (shape instanceof Shape.Mapping mapping) {
            addMapping(method, type, mapping);
        } else if (shape instanceof Shape.Maybe maybe) {
            CodeBlock element = copy(maybe.element(), CodeBlock.of("value.orElse(null)"), type);
            method.addStatement("return $T.ofNullable($L)", Optional.class, element);
        } else if (shape instanceof Shape.Struct struct) {
            addFields(method, type, struct);
        } else if (shape instanceof Shape.Union union) {
            for (TypeMirror variant : union.variants()) {
                method.beginControlFlow("if (value instanceof $T variant)", holder.typeName(variant))
                        .addStatement("return $L", copy(variant, CodeBlock.of("variant"), type))
                        .endControlFlow();
            }
            method.addStatement("throw $T.unknownVariant(value)", RuntimeNames.VALUES);
        } else if (shape instanceof Shape.Custom supplied) {
            method.addStatement("return $L.copy(value)", custom.codec(type, supplied));
        } else {
            throw new IllegalArgumentException(type + " has no codec");
        }
    }

    /** What {@code List.of} and its like return cannot change, so it needs no copy if its elements need none. */
    private boolean canShareFrozen(Shape shape) {
        return ((shape instanceof Shape.Sequence sequence
                                && sequence.container().mayBeFrozen())
                        || (shape instanceof Shape.Mapping mapping
                                && mapping.container().mayBeFrozen()))
                && hasImmutableParts(shape);
    }

    private boolean hasImmutableParts(Shape shape) {
        return shape.parts().stream().allMatch(part -> catalog.isImmutable(part.type()));
    }

    private void addArray(MethodSpec.Builder method, TypeMirror type, TypeMirror element) {
        if (catalog.isImmutable(element)) {
            method.addStatement("return value.clone()");
            return;
        }
        method.addStatement("$T copy = value.clone()", holder.typeName(type))
                .beginControlFlow("for (int i = 0; i < copy.length; i++)")
                .addStatement("copy[i] = $L", copy(element, CodeBlock.of("copy[i]"), type))
                .endControlFlow()
                .addStatement("return copy");
    }

    private void addSequence(MethodSpec.Builder method, TypeMirror type, Shape.Sequence sequence) {
        Container container = sequence.container();
        boolean shallow = hasImmutableParts(sequence);
        if (shallow && (container == Container.LIST || container == Container.ARRAY_LIST)) {
            method.addStatement("return new $T<>(value)", ArrayList.class);
            return;
        }
        addEmpty(method, type, container, sequence.element());
        if (shallow) {
            method.addStatement("copy.addAll(value)");
        } else {
            method.beginControlFlow("for ($T element : value)", holder.typeName(sequence.element()))
                    .addStatement("copy.add($L)", copy(sequence.element(), CodeBlock.of("element"), type))
                    .endControlFlow();
        }
        method.addStatement("return copy");
    }

    private void addMapping(MethodSpec.Builder method, TypeMirror type, Shape.Mapping mapping) {
        addEmpty(method, type, mapping.container(), mapping.key());
        if (hasImmutableParts(mapping)) {
            method.addStatement("copy.putAll(value)");
        } else {
            method.beginControlFlow("for (var entry : value.entrySet())")
                    .addStatement(
                            "copy.put($L, $L)",
                            copy(mapping.key(), CodeBlock.of("entry.getKey()"), type),
                            copy(mapping.value(), CodeBlock.of("entry.getValue()"), type))
                    .endControlFlow();
        }
        method.addStatement("return copy");
    }

    private void addEmpty(MethodSpec.Builder method, TypeMirror type, Container container, TypeMirror first) {
        if (container.needsSize()) {
            method.addStatement("int size = value.size()");
        }
        method.addStatement(
                "$T copy = $L",
                holder.typeName(catalog.mirrors().withoutWildcards(type)),
                container.create(CodeBlock.of("$T.of(value)", RuntimeNames.ORDERING), first));
    }

    private void addFields(MethodSpec.Builder method, TypeMirror type, Shape.Struct struct) {
        holder.addGuards(method, type, struct);
        TypeName name = holder.typeName(type);
        Function<Property, CodeBlock> copied = property -> copy(property.type(), property.get("value"), type);
        if (!struct.mutable()) {
            List<CodeBlock> arguments = struct.properties().stream().map(copied).toList();
            method.addStatement("return new $T($L)", name, Holder.arguments(arguments));
            return;
        }
        method.addStatement("$1T copy = new $1T()", name);
        for (Property property : struct.properties()) {
            method.addStatement("$L", assigning.fill(property, "copy", copied.apply(property)));
        }
        method.addStatement("return copy");
    }
}
