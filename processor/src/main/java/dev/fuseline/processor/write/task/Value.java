package dev.fuseline.processor.write.task;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import javax.lang.model.type.TypeMirror;

/** An expression and its type. A word is a primitive of any type as the {@code long} that rows hold. */
record Value(CodeBlock code, TypeName type) {
    static final Value TIME = variable(TypeName.LONG, "time");

    static Value of(TypeName type, String format, Object... arguments) {
        return new Value(CodeBlock.of(format, arguments), type);
    }

    static Value variable(TypeName type, String name) {
        return of(type, "$N", name);
    }

    static TypeName typeOf(TypeMirror type) {
        return TypeName.get(type).withoutAnnotations();
    }

    /** The type in which values travel between generated methods: a box travels as its primitive. */
    static TypeName carried(TypeMirror type) {
        TypeName name = typeOf(type);
        return name.isBoxedPrimitive() ? name.unbox() : name;
    }

    static TypeName boxed(TypeMirror type) {
        return typeOf(type).box();
    }

    static TypeName generic(ClassName type, TypeName... arguments) {
        return ParameterizedTypeName.get(type, arguments);
    }

    static boolean isFloating(TypeName type) {
        return type.equals(TypeName.DOUBLE) || type.equals(TypeName.FLOAT);
    }

    /** The value of a primitive type that a word stands for. */
    static Value ofWord(TypeName type, CodeBlock word) {
        if (type.equals(TypeName.BOOLEAN)) {
            return of(type, "($L != 0)", word);
        }
        Value wide = isFloating(type)
                ? of(TypeName.DOUBLE, "$T.longBitsToDouble($L)", Double.class, word)
                : new Value(word, TypeName.LONG);
        return new Value(wide.as(type), type);
    }

    static CodeBlock list(List<Value> values) {
        return arguments(values.stream().map(Value::code).toList());
    }

    static CodeBlock arguments(List<CodeBlock> arguments) {
        return CodeBlock.join(arguments, ",$W");
    }

    /** Of a primitive, or of a box that is not null. Equal values have equal words. */
    CodeBlock word() {
        if (type.equals(TypeName.BOOLEAN)) {
            return CodeBlock.of("($L ? 1 : 0)", code);
        }
        return isFloating(type) ? CodeBlock.of("$T.doubleToLongBits($L)", Double.class, code) : code;
    }

    /** With a cast if the type differs, which also picks the right one of a user's overloads. */
    CodeBlock as(TypeName wanted) {
        if (wanted.isBoxedPrimitive() && type.isPrimitive()) {
            return CodeBlock.of("$T.valueOf($L)", wanted, code);
        }
        return wanted.equals(type) ? code : CodeBlock.of("($T) $L", wanted, code);
    }

    /** Of a variable. */
    ParameterSpec parameter() {
        return ParameterSpec.builder(type, code.toString()).build();
    }

    /** The statement that declares a variable. */
    CodeBlock declaration(CodeBlock initial) {
        return CodeBlock.of("$T $L = $L", type, code, initial);
    }
}
