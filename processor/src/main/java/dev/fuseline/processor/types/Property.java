package dev.fuseline.processor.types;

import com.palantir.javapoet.CodeBlock;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * A field of a record or class, and the way generated code reaches it.
 *
 * @param getter the method that reads it, or null if the field is read directly
 * @param setter the method that writes it, or null if the field is assigned or never replaced
 * @param fixed whether it is a final field of a mutable class, whose contents are replaced in place
 * @param givenName what {@code @Name} says
 */
record Property(
        String name,
        TypeMirror type,
        @Nullable String getter,
        @Nullable String setter,
        boolean fixed,
        @Nullable String givenName,
        boolean markedNullable) {

    CodeBlock get(Object owner) {
        return getter == null ? CodeBlock.of("$L.$N", owner, name) : CodeBlock.of("$L.$N()", owner, getter);
    }

    CodeBlock set(Object owner, CodeBlock value) {
        return setter == null
                ? CodeBlock.of("$L.$N = $L", owner, name, value)
                : CodeBlock.of("$L.$N($L)", owner, setter, value);
    }
}
