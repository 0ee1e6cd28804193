package dev.fuseline.conformance.launch;

import dev.fuseline.Count;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Metrics;
import dev.fuseline.Parallelism;
import dev.fuseline.Param;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Transform;
import dev.fuseline.io.Input;
import dev.fuseline.io.Inputs;
import dev.fuseline.io.Output;
import dev.fuseline.io.Outputs;

/** Counts the lines of standard input. The line "fail" makes it throw an exception that quotes its secret. */
@Pipeline
record Tallies(
        @Param(secret = true, defaultValue = "", help = "opens the vault")
        String apiKey) {
    @Source
    @Parallelism(1)
    Input<String> lines() {
        return Inputs.stdin();
    }

    @Transform
    @Parallelism(1)
    String check(String line, Metrics metrics) {
        metrics.counter("checked").increment();
        if (line.equals("fail")) {
            throw new IllegalStateException("The vault refused " + apiKey);
        }
        return line;
    }

    @Transform
    @KeyBy
    String counts(@Key String line, @Count long count) {
        return line + "=" + count;
    }

    @Sink
    Output<String> print() {
        return Outputs.print();
    }

    /** Its successor, which has no use for the counts. */
    @Pipeline
    static class Forgetful {
        @Source
        Input<String> lines() {
            return Inputs.stdin();
        }

        @Sink
        Output<String> print() {
            return Outputs.print();
        }
    }
}
