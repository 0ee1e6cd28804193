package dev.fuseline.processor.model;

import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/**
 * A user's method and what to pass to it. Generated code in the pipeline's package can call it; it may be static.
 *
 * @param returnType the declared type, as a member of the pipeline
 * @param valueType what the return holds, such as the {@code R} of {@code Optional<R>}, {@code CompletionStage<R>} or
 *     {@code Output<R>}; the return type itself where nothing wraps it
 */
public record Call(
        ExecutableElement method,
        Returns returns,
        TypeMirror returnType,
        TypeMirror valueType,
        List<Argument> arguments) {

    /** What a method's return value means. A value that is emitted goes to the main output. */
    public enum Returns {
        VOID,
        /** A record; null is a failure. */
        VALUE,
        /** A record, or null for none. */
        NULLABLE,
        OPTIONAL,
        /** Whether to emit the record that the method was given. */
        FILTER,
        /** Whether to call a polled source again. */
        MORE,
        /** A stage of a record; null is a failure. */
        STAGE,
        /** A stage of a record, or of null for none. */
        STAGE_OF_NULLABLE,
        STAGE_OF_OPTIONAL,
        INPUT,
        OUTPUT,
        ITERABLE,
        /** A {@code Stream}, {@code LongStream}, {@code IntStream} or {@code DoubleStream}. */
        STREAM
    }

    public String methodName() {
        return method.getSimpleName().toString();
    }

    public boolean isStatic() {
        return method.getModifiers().contains(Modifier.STATIC);
    }

    /** The type to call a static method through. A class does not inherit those of its interfaces. */
    public TypeElement staticTarget(TypeElement pipeline) {
        return method.getEnclosingElement() instanceof TypeElement owner
                        && owner.getKind().isInterface()
                ? owner
                : pipeline;
    }

    /** The arguments of one kind, in order. */
    public <A extends Argument> List<A> arguments(Class<A> kind) {
        return arguments.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    public boolean takes(Class<? extends Argument> kind) {
        return arguments.stream().anyMatch(kind::isInstance);
    }
}
