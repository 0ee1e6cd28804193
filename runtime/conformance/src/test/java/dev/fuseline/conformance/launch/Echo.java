package dev.fuseline.conformance.launch;

import dev.fuseline.Parallelism;
import dev.fuseline.Param;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.io.Output;
import dev.fuseline.io.Outputs;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Prints the arguments that it was made with. */
@Pipeline
record Echo(
        @Param(help = "whom to greet") String name,
        @Param(defaultValue = "10") int maxPrice,
        @Param(defaultValue = "0.5") double ratio,
        @Param boolean loud,
        @Param(defaultValue = "5s") Duration delay,
        @Param(defaultValue = "fast-lane") Lane lane,
        @Param(defaultValue = "a.txt") List<Path> files,
        @Param(defaultValue = "urn:none") URI target) {
    enum Lane {
        FAST_LANE,
        SLOW_LANE
    }

    @Source
    List<String> arguments() {
        return List.of(
                List.of(name, maxPrice, ratio, loud, delay, lane, files, target).toString());
    }

    @Sink
    @Parallelism(1)
    Output<String> print() {
        return Outputs.print();
    }
}
