package dev.fuseline.processor.read;

import dev.fuseline.processor.message.Site;
import dev.fuseline.processor.model.Argument;
import java.util.Objects;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/**
 * One parameter of an annotated method.
 *
 * @param type as a member of the pipeline
 * @param mark the annotation that gives it its role, if one does
 */
public record DeclaredParameter(
        VariableElement element,
        TypeMirror type,
        Role role,
        @Nullable Mark mark,
        boolean nullable) {
    /** What a parameter asks for, going by its annotation, else by its type. */
    public enum Role {
        RECORD,
        KEY,
        TIMESTAMP,
        CONSUMER,
        SUBTASK,
        METRICS,
        STATE,
        BROADCAST_STATE,
        KEY_CONTEXT,
        TIME_WINDOW,
        TABLE,
        JOIN,
        AGGREGATE
    }

    public String name() {
        return element.getSimpleName().toString();
    }

    public Site site() {
        return Site.of(element);
    }

    /** The annotation of a parameter whose role always comes from one. */
    public Mark annotation() {
        return Objects.requireNonNull(mark);
    }

    /** The interface of a parameter in the role of a consumer. */
    public Argument.ConsumerKind consumerKind() {
        return switch (Mirrors.nameOf(type)) {
            case "java.util.function.LongConsumer" -> Argument.ConsumerKind.LONG;
            case "java.util.function.IntConsumer" -> Argument.ConsumerKind.INT;
            case "java.util.function.DoubleConsumer" -> Argument.ConsumerKind.DOUBLE;
            default -> Argument.ConsumerKind.OBJECT;
        };
    }

    /** What a parameter in the role of a consumer accepts. */
    public TypeMirror consumed(Types types) {
        return switch (consumerKind()) {
            case LONG -> types.getPrimitiveType(TypeKind.LONG);
            case INT -> types.getPrimitiveType(TypeKind.INT);
            case DOUBLE -> types.getPrimitiveType(TypeKind.DOUBLE);
            case OBJECT -> Objects.requireNonNull(Mirrors.consumed((DeclaredType) type, 0));
        };
    }
}
