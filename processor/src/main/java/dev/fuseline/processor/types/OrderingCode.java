package dev.fuseline.processor.types;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import javax.lang.model.type.TypeMirror;

/** Writes the total order of a type: by its fields as declared, ascending, nulls first. It breaks ties in time. */
final class OrderingCode {
    private final TypeCatalog catalog;
    private final Holder holder;
    private final CustomCode custom;

    OrderingCode(TypeCatalog catalog, Holder holder, CustomCode custom) {
        this.catalog = catalog;
        this.holder = holder;
        this.custom = custom;
    }

    CodeBlock comparator(TypeMirror type) {
        TypeMirror boxed = catalog.mirrors().boxed(type);
        TypeName name = holder.typeName(boxed);
        return holder.singleton(
                "ComparatorOf",
                boxed,
                comparator -> comparator
                        .addSuperinterface(ParameterizedTypeName.get(ClassName.get(Comparator.class), name))
                        .addMethod(Holder.override("compare")
                                .returns(int.class)
                                .addParameter(name, "left")
                                .addParameter(name, "right")
                                .addStatement("return $L", compare(boxed, "left", "right"))
                                .build()));
    }

    CodeBlock compare(TypeMirror type, Object left, Object right) {
        if (type.getKind().isPrimitive()) {
            return CodeBlock.of("$T.compare($L, $L)", holder.typeName(type).box(), left, right);
        }
        return holder.call("compare", type, method -> define(method, type), left, right);
    }

    private void define(MethodSpec.Builder method, TypeMirror type) {
        method.returns(int.class)
                .addParameter(holder.typeName(type), "left")
                .addParameter(holder.typeName(type), "right")
                .beginControlFlow("if (left == null || right == null)")
                .addStatement("return $T.compare(left != null, right != null)", Boolean.class)
                .endControlFlow();
        Shape shape = catalog.shape(type);
        if (shape instanceof Shape.Struct struct) {
            addFields(method, struct);
        } else if (shape instanceof Shape.Union union) {
            addVariants(method, union);
        } else {
            method.addStatement("return $L", compareWhole(type, shape));
        }
    }

    private CodeBlock compareWhole(TypeMirror type, Shape shape) {
        if (shape instanceof Shape.Scalar scalar
                && Set.of(ScalarType.BIG_DECIMAL, ScalarType.PERIOD, ScalarType.ZONE_ID)
                        .contains(scalar.scalar())) {
            return CodeBlock.of("$T.compare(left, right)", RuntimeNames.SCALARS);
        }
        if (shape instanceof Shape.Array array) {
            return array.element().getKind().isPrimitive()
                    ? CodeBlock.of("$T.compare(left, right)", Arrays.class)
                    : CodeBlock.of("$T.compare(left, right, $L)", Arrays.class, comparator(array.element()));
        }
        if (shape instanceof Shape.Sequence sequence) {
            String helper = sequence.container().isUnordered() ? "compareSorted" : "compare";
            return CodeBlock.of(
                    "$T.$L(left, right, $L)", RuntimeNames.CONTAINERS, helper, comparator(sequence.element()));
        }
        if (shape instanceof Shape.Mapping mapping) {
            return CodeBlock.of(
                    "$T.compareMaps(left, right, $L, $L)",
                    RuntimeNames.CONTAINERS,
                    comparator(mapping.key()),
                    comparator(mapping.value()));
        }
        if (shape instanceof Shape.Maybe maybe) {
            return compare(maybe.element(), "left.orElse(null)", "right.orElse(null)");
        }
        if (shape instanceof Shape.Custom supplied && !catalog.mirrors().isComparable(type)) {
            return CodeBlock.of("$L.compare(left, right)", custom.codec(type, supplied));
        }
        return CodeBlock.of("left.compareTo(right)");
    }

    private void addFields(MethodSpec.Builder method, Shape.Struct struct) {
        List<CodeBlock> steps = struct.properties().stream()
                .map(property -> compare(property.type(), property.get("left"), property.get("right")))
                .toList();
        for (int i = 0; i < steps.size() - 1; i++) {
            method.addStatement("$Lorder = $L", i == 0 ? "int " : "", steps.get(i))
                    .beginControlFlow("if (order != 0)")
                    .addStatement("return order")
                    .endControlFlow();
        }
        method.addStatement("return $L", steps.isEmpty() ? "0" : steps.get(steps.size() - 1));
    }

    /** An earlier variant sorts before a later one. */
    private void addVariants(MethodSpec.Builder method, Shape.Union union) {
        for (TypeMirror variant : union.variants()) {
            TypeName name = holder.typeName(variant);
            method.beginControlFlow("if (left instanceof $T one)", name)
                    .addStatement("return right instanceof $T other ? $L : -1", name, compare(variant, "one", "other"))
                    .endControlFlow()
                    .beginControlFlow("if (right instanceof $T)", name)
                    .addStatement("return 1")
                    .endControlFlow();
        }
        method.addStatement("throw $T.unknownVariant(left)", RuntimeNames.VALUES);
    }
}
