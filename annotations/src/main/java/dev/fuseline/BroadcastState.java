package dev.fuseline;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Receives checkpointed state of which every subtask holds an equal copy. In an operator with two inputs, the method
 * with {@code @Partition(BROADCAST)} writes it and the other only reads it. It is a plain mutable class with a
 * no-argument constructor.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface BroadcastState {}
