package dev.fuseline.benchmarks.startup;

import dev.fuseline.Count;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Param;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.io.Input;
import dev.fuseline.io.Inputs;
import dev.fuseline.io.Output;
import dev.fuseline.io.Outputs;
import java.nio.file.Path;
import java.util.function.Consumer;

/** The word count that the generated {@code main} runs. */
@Pipeline
record SmallCount(@Param Path input) {
    @Source
    Input<String> lines() {
        return Inputs.lines(input);
    }

    @Transform
    void words(String line, Consumer<String> out) {
        for (String word : line.split(" ", -1)) {
            out.accept(word);
        }
    }

    @Transform
    @KeyBy
    @Window(untilEnd = true)
    String totals(@Key String word, @Count long count) {
        return word + " " + count;
    }

    @Sink
    Output<String> print() {
        return Outputs.print();
    }
}
