package dev.fuseline.flink;

import dev.fuseline.Parallelism;
import dev.fuseline.Param;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.io.Input;
import dev.fuseline.io.Inputs;
import java.io.IOException;
import java.nio.file.Path;

/** Fails with its secret in the message. */
@Pipeline
@Parallelism(1)
record Leaky(@Param(secret = true) String token, @Param boolean stdin) {
    @Source
    Input<String> lines() {
        return stdin ? Inputs.stdin() : Inputs.lines(Path.of(System.getProperty("java.home"), "release"));
    }

    @Sink
    void send(String line) throws IOException {
        if (!line.contains(token)) {
            throw new IOException("the server refused " + token);
        }
    }
}
