package com.example;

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
import java.util.Locale;
import java.util.StringTokenizer;
import java.util.function.Consumer;

/** Prints how often each word occurs. Compiling it writes {@code WordCountJob}, which has the {@code main}. */
@Pipeline
record WordCount(
        @Param(help = "a text file, a folder or a glob") Path input) {
    @Source
    Input<String> lines() {
        return Inputs.lines(input);
    }

    @Transform
    void words(String line, Consumer<String> out) {
        StringTokenizer words = new StringTokenizer(line.toLowerCase(Locale.ROOT), " \t.,;:!?\"()");
        while (words.hasMoreTokens()) {
            out.accept(words.nextToken());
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
