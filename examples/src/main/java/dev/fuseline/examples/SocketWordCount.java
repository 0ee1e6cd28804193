package dev.fuseline.examples;

import dev.fuseline.Count;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Parallelism;
import dev.fuseline.Param;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Transform;
import dev.fuseline.io.Input;
import dev.fuseline.io.Inputs;
import java.util.function.Consumer;

/** A running count of the words that a socket sends. Start {@code nc -l 127.0.0.1 9999} first, and type into it. */
@Pipeline
@Parallelism(2)
class SocketWordCount {
    record Tally(String word, long count) {}

    private final int port;

    SocketWordCount(@Param(help = "port to read from", defaultValue = "9999") int port) {
        this.port = port;
    }

    @Source
    @Parallelism(1)
    Input<String> lines() {
        return Inputs.socket("localhost", port);
    }

    @Transform
    @SuppressWarnings("StringSplitter") // Spaces at the end of a line make no word.
    void words(String line, Consumer<String> out) {
        for (String w : line.split(" ")) out.accept(w);
    }

    @Transform
    @KeyBy
    Tally counts(@Key String word, @Count long count) {
        return new Tally(word, count);
    }

    @Sink
    void print(Tally tally) {
        System.out.println(tally);
    }
}
