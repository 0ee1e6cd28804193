package dev.fuseline;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Receives the event time, as a {@code long} of epoch milliseconds or as an {@code Instant}: the record's, a timer's
 * own, a window's {@code end - 1}, or the later of an interval join's two.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface Timestamp {}
