package dev.fuseline.processor.types;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.util.Objects;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeMirror;

/** Reaches the codec that a {@code @CodecFor} method supplies. */
final class CustomCode {
    private final TypeCatalog catalog;
    private final Holder holder;

    CustomCode(TypeCatalog catalog, Holder holder) {
        this.catalog = catalog;
        this.holder = holder;
    }

    /** The runtime's {@code CustomCodec} for the type. */
    CodeBlock codec(TypeMirror type, Shape.Custom custom) {
        TypeName name = holder.typeName(type);
        return holder.constant(
                "CustomCodecOf", type, ParameterizedTypeName.get(RuntimeNames.CUSTOM_CODEC, name), () -> {
                    ExecutableElement method = custom.method();
                    Element declaring = Objects.requireNonNull(method.getEnclosingElement());
                    CodeBlock owner = Mirrors.has(method, Modifier.STATIC)
                            ? CodeBlock.of("$T", holder.erasedName(declaring.asType()))
                            : CodeBlock.of("new $T()", ClassName.get(catalog.pipeline()));
                    return CodeBlock.of(
                            "new $T<>($S, () -> $L.$N())",
                            RuntimeNames.CUSTOM_CODEC,
                            Mirrors.describe(type),
                            owner,
                            method.getSimpleName());
                });
    }
}
