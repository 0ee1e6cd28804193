package dev.fuseline.processor.model;

import dev.fuseline.Partition;
import dev.fuseline.processor.types.FieldPath;
import java.util.List;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * One input of an operator.
 *
 * @param from one entry for each edge; several are a union
 * @param type the records' type. Each edge's type is assignable to it, or differs from it only in boxing, and it is
 *     assignable to the handler's record parameter in the same way. It is primitive only if every edge's type is.
 * @param key the paths of the key's parts, resolved against {@code type}; empty without a key
 * @param timed whether every edge carries event time
 */
public record OperatorInput(
        List<Upstream> from, TypeMirror type, List<FieldPath> key, Partition.@Nullable Mode partition, boolean timed) {

    /** An output of another operator, by {@link OperatorOutput#name}. */
    public record Upstream(String operator, String output) {}

    public boolean isKeyed() {
        return !key.isEmpty();
    }
}
