package dev.fuseline.examples;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A departure. Delays are minutes, and a diverted flight has no delay on arrival. */
public record Flight(
        Instant schedDep,
        String carrier,
        String origin,
        int depDelay,
        @Nullable Integer arrDelay,
        int distance) {}
