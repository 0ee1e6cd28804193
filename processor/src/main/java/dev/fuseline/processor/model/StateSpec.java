package dev.fuseline.processor.model;

import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * One state of an operator: a mutable class with a no-argument constructor and a codec. It is per key if the operator
 * has a key and it is not broadcast, else per subtask.
 *
 * @param ttl only on state per key
 */
public record StateSpec(
        String name, TypeMirror type, @Nullable DurationSpec ttl, boolean broadcast) {}
