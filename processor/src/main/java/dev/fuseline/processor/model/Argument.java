package dev.fuseline.processor.model;

import dev.fuseline.processor.types.FieldPath;
import javax.lang.model.type.TypeMirror;

/** What generated code passes for one parameter of a user's method. */
public sealed interface Argument {
    /** The parameter's name. */
    String name();

    /** The parameter's declared type, as a member of the pipeline. */
    TypeMirror type();

    /** The record. Two methods of one name may overload each other, so a narrower value needs a cast to the type. */
    record InputRecord(String name, TypeMirror type) implements Argument {}

    /** One part of the key, assignable to the type. */
    record KeyPart(String name, TypeMirror type, int index) implements Argument {}

    /** The event time or the timer's time, as a {@code long} (or {@code Long}) unless it is an {@code Instant}. */
    record Time(String name, TypeMirror type, boolean instant) implements Argument {}

    /**
     * A consumer that emits on an output.
     *
     * @param output an {@link OperatorOutput#name}
     * @param element what the consumer accepts
     */
    record Emitter(String name, TypeMirror type, String output, ConsumerKind kind, TypeMirror element)
            implements Argument {}

    /** The {@code Subtask}. */
    record SubtaskInfo(String name, TypeMirror type) implements Argument {}

    /** The operator's {@code Metrics}. */
    record OperatorMetrics(String name, TypeMirror type) implements Argument {}

    /** The {@link StateSpec} of this name, broadcast or not. */
    record StateObject(String name, TypeMirror type) implements Argument {}

    /** The {@code KeyContext}. */
    record Context(String name, TypeMirror type) implements Argument {}

    /** The {@code TimeWindow}. */
    record WindowBounds(String name, TypeMirror type) implements Argument {}

    /** The map of the {@link SideTableSpec} of this name. */
    record Table(String name, TypeMirror type) implements Argument {}

    /** One side of a join. The elements of a list have exactly the input's type, boxed. */
    record JoinSide(String name, TypeMirror type, int input, JoinSpec.Side side) implements Argument {}

    /**
     * An aggregate, whose declared type is one that its {@link AggregateFunction} lists.
     *
     * @param field what is aggregated or ranked by; the empty path, the record itself, for records and accumulators
     * @param n how many records a top keeps, else 0
     */
    record Aggregate(String name, TypeMirror type, AggregateFunction function, FieldPath field, int n)
            implements Argument {}

    /** The interface of an {@link Emitter}. */
    enum ConsumerKind {
        OBJECT,
        LONG,
        INT,
        DOUBLE
    }
}
