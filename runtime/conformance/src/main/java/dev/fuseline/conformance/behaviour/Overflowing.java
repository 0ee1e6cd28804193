package dev.fuseline.conformance.behaviour;

import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Sum;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import java.util.List;

/** A sum that does not fit. */
@Pipeline
final class Overflowing {
    @Source
    List<Long> numbers() {
        return List.of(Long.MAX_VALUE, 1L);
    }

    @Transform
    @Window(untilEnd = true)
    long total(@Sum long sum) {
        return sum;
    }

    @Sink
    void store(long sum) {
        System.err.println("The sum wrapped round to " + sum);
    }
}
