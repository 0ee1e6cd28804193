package dev.fuseline.examples;

import dev.fuseline.Count;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Param;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.formats.Csv;
import dev.fuseline.io.Input;
import dev.fuseline.io.Inputs;
import dev.fuseline.io.Output;
import dev.fuseline.io.Outputs;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Counts the words in files, and gives one total for each word at the end. */
@Pipeline
public record WordCount(
        @Param(help = "a text file, a folder or a glob") Path input,

        @Param(help = "a CSV file to write, or - to print", defaultValue = "-")
        String output) {

    public record Total(String word, long count) {
        @Override
        public String toString() {
            return word + "," + count;
        }
    }

    @Source
    Input<String> lines() {
        return Inputs.lines(input);
    }

    @Transform
    void words(String line, Consumer<String> out) {
        Words.split(line, out);
    }

    @Transform
    @KeyBy
    @Window(untilEnd = true)
    Total totals(@Key String word, @Count long count) {
        return new Total(word, count);
    }

    @Sink
    Output<Total> write() {
        return output.equals("-") ? Outputs.print() : Csv.write(output);
    }
}
