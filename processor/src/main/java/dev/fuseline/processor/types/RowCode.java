package dev.fuseline.processor.types;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.stream.IntStream;
import javax.lang.model.type.TypeMirror;

/** Writes the two methods that move a record's fields from and to a connector's {@code Row}. */
final class RowCode {
    private final TypeCatalog catalog;
    private final Holder holder;
    private final AssigningCode assigning;

    RowCode(TypeCatalog catalog, Holder holder, AssigningCode assigning) {
        this.catalog = catalog;
        this.holder = holder;
        this.assigning = assigning;
    }

    boolean canBuild(Shape.Struct struct) {
        return struct.properties().stream()
                .filter(Property::fixed)
                .map(property -> catalog.declaredShape(property.type()))
                .allMatch(shape -> shape instanceof Shape.Struct inner
                        ? inner.mutable()
                        : !(shape instanceof Shape.Opaque || shape instanceof Shape.Union));
    }

    MethodSpec build(TypeName name, Shape.Struct struct) {
        MethodSpec.Builder method = Holder.override("build").returns(name).addParameter(RuntimeNames.ROW, "row");
        List<Property> properties = struct.properties();
        if (!properties.stream().allMatch(property -> Mirrors.isReifiable(property.type()))) {
            method.addAnnotation(Holder.unchecked());
        }
        List<CodeBlock> values = IntStream.range(0, properties.size())
                .mapToObj(index -> get(properties.get(index).type(), index))
                .toList();
        if (!struct.mutable()) {
            return method.addStatement("return new $T($L)", name, Holder.arguments(values))
                    .build();
        }
        method.addStatement("$1T value = new $1T()", name);
        for (int i = 0; i < properties.size(); i++) {
            Property property = properties.get(i);
            method.beginControlFlow(property.fixed() ? "if (row.getObject($L) != null)" : "if (row.isSet($L))", i)
                    .addStatement("$L", assigning.set(property, "value", values.get(i)))
                    .endControlFlow();
        }
        return method.addStatement("return value").build();
    }

    MethodSpec spread(TypeName name, Shape.Struct struct) {
        MethodSpec.Builder method =
                Holder.override("spread").addParameter(name, "value").addParameter(RuntimeNames.ROW, "row");
        for (int i = 0; i < struct.properties().size(); i++) {
            Property property = struct.properties().get(i);
            method.addStatement("row.set$L($L, $L)", slot(property.type()), i, property.get("value"));
        }
        return method.build();
    }

    /** Casts an {@code Object}, unless javac would warn that the cast is redundant. */
    CodeBlock cast(TypeMirror type, CodeBlock object) {
        return Mirrors.is(type, Object.class)
                ? object
                : CodeBlock.of("($T) $L", holder.typeName(type).box(), object);
    }

    private CodeBlock get(TypeMirror type, int index) {
        CodeBlock held = CodeBlock.of("row.get$L($L)", slot(type), index);
        return switch (type.getKind()) {
            case BOOLEAN, LONG, DOUBLE -> held;
            case BYTE, SHORT, CHAR, INT, FLOAT -> CodeBlock.of("($T) $L", holder.typeName(type), held);
            default -> cast(type, held);
        };
    }

    private static String slot(TypeMirror type) {
        return switch (type.getKind()) {
            case BOOLEAN -> "Boolean";
            case BYTE, SHORT, CHAR, INT, LONG -> "Long";
            case FLOAT, DOUBLE -> "Double";
            default -> "Object";
        };
    }
}
