package dev.fuseline;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method of the pipeline that takes nothing and returns the {@code Codec<T>} of a type for which none can be
 * generated, such as an Avro or Protobuf class. It is used wherever a {@code T} is copied, stored or sent.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface CodecFor {}
