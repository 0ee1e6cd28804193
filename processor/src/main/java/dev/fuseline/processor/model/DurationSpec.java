package dev.fuseline.processor.model;

/** A duration in an annotation. The launch checks a parameter's value as javac checks a literal. */
public sealed interface DurationSpec {
    DurationSpec ZERO = new Literal(0);

    /** A duration that javac knows. */
    record Literal(long millis) implements DurationSpec {}

    /** The name of a {@code Duration} parameter of the pipeline's constructor. */
    record Parameter(String name) implements DurationSpec {}
}
