package dev.fuseline.processor.model;

import org.jspecify.annotations.Nullable;

/** The limits of an asynchronous map, which takes no consumers and keeps no state. */
public record InFlightSpec(int max, @Nullable DurationSpec timeout, boolean ordered) {}
