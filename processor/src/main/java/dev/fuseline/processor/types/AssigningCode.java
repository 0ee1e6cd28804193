package dev.fuseline.processor.types;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import javax.lang.model.type.TypeMirror;

/** Writes the code that changes a mutable object in place, including what its final fields hold. */
final class AssigningCode {
    private final TypeCatalog catalog;
    private final Holder holder;

    AssigningCode(TypeCatalog catalog, Holder holder) {
        this.catalog = catalog;
        this.holder = holder;
    }

    /** Gives the mutable object {@code to} the fields of {@code from}, without copying them. */
    CodeBlock assign(TypeMirror type, CodeBlock to, CodeBlock from) {
        return holder.call("assign", type, method -> define(method, type), to, from);
    }

    /** Gives one field of a new mutable object a value that was read or copied. */
    CodeBlock fill(Property property, String owner, CodeBlock value) {
        boolean mayBeLinked = !property.fixed()
                && catalog.shape(property.type()) instanceof Shape.Mapping mapping
                && mapping.container().mayBeLinkedMap();
        return set(
                property,
                owner,
                mayBeLinked
                        ? CodeBlock.of("$T.likeInitial($L, $L)", RuntimeNames.CONTAINERS, property.get(owner), value)
                        : value);
    }

    /** Sets one field of a mutable object. */
    CodeBlock set(Property property, String owner, CodeBlock value) {
        if (!property.fixed()) {
            return property.set(owner, value);
        }
        CodeBlock target = property.get(owner);
        if (property.getter() != null) {
            target = CodeBlock.of("$1T.sameEachTime($2L, $2L, $3S)", RuntimeNames.VALUES, target, property.name());
        }
        return catalog.declaredShape(property.type()) instanceof Shape.Struct
                ? assign(property.type(), target, value)
                : CodeBlock.of("$T.refill($L, $L, $S)", RuntimeNames.CONTAINERS, target, value, property.name());
    }

    private void define(MethodSpec.Builder method, TypeMirror type) {
        if (!(catalog.declaredShape(type) instanceof Shape.Struct struct) || !struct.mutable()) {
            throw new IllegalArgumentException(type + " is not a mutable class");
        }
        method.addParameter(holder.typeName(type), "to").addParameter(holder.typeName(type), "from");
        for (Property property : struct.properties()) {
            method.addStatement("$L", set(property, "to", property.get("from")));
        }
        for (String field : struct.transients()) {
            method.addStatement("to.$1N = from.$1N", field);
        }
    }
}
