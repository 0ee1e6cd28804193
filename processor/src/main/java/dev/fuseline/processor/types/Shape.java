package dev.fuseline.processor.types;

import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeMirror;

/** How a type is put together, one level deep. Parts are types, not shapes, so a recursive type has a finite shape. */
sealed interface Shape {
    /** The types directly inside, each with the step that it adds to a field path. */
    default List<Part> parts() {
        return List.of();
    }

    record Part(String step, TypeMirror type) {}

    /** A primitive, a box, or one of the JDK's value types. */
    record Scalar(ScalarType scalar) implements Shape {}

    record Enumeration() implements Shape {}

    record Array(TypeMirror element) implements Shape {
        @Override
        public List<Part> parts() {
            return List.of(new Part("[]", element));
        }
    }

    /** A list, set or queue. */
    record Sequence(Container container, TypeMirror element) implements Shape {
        @Override
        public List<Part> parts() {
            return List.of(new Part("[]", element));
        }
    }

    record Mapping(Container container, TypeMirror key, TypeMirror value) implements Shape {
        @Override
        public List<Part> parts() {
            return List.of(new Part("[key]", key), new Part("[]", value));
        }
    }

    record Maybe(TypeMirror element) implements Shape {
        @Override
        public List<Part> parts() {
            return List.of(new Part("", element));
        }
    }

    /**
     * A record or a class with fields.
     *
     * @param mutable whether it is made empty and then filled, not by a constructor that takes every field
     * @param extensible whether a value could be of a subclass
     * @param transients the transient fields that generated code can assign
     */
    record Struct(boolean mutable, boolean extensible, List<Property> properties, List<String> transients)
            implements Shape {
        @Override
        public List<Part> parts() {
            return properties.stream()
                    .map(property -> new Part("." + property.name(), property.type()))
                    .toList();
        }
    }

    /** A sealed type, with the concrete types below it. */
    record Union(List<TypeMirror> variants) implements Shape {
        @Override
        public List<Part> parts() {
            return variants.stream()
                    .map(variant -> new Part("(" + Mirrors.describe(variant) + ")", variant))
                    .toList();
        }
    }

    /** A type served by a {@code @CodecFor} method. */
    record Custom(ExecutableElement method) implements Shape {}

    /** A type that generated code cannot take apart. The reason follows the type's name in a sentence. */
    record Opaque(String reason, String fix) implements Shape {}
}
