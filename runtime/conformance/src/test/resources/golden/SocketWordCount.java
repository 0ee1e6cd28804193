package golden;

import dev.fuseline.*;
import dev.fuseline.io.*;
import java.util.function.Consumer;

@Pipeline
@Parallelism(2)
class SocketWordCount {
    record Tally(String word, long count) {}

    private final int port;

    SocketWordCount(@Param(help = "port to read from", defaultValue = "9999") int port) { this.port = port; }

    @Source @Parallelism(1)
    Input<String> lines() { return Inputs.socket("localhost", port); }

    @Transform
    void words(String line, Consumer<String> out) { for (String word : line.split(" ")) out.accept(word); }

    @Transform @KeyBy
    Tally counts(@Key String word, @Count long count) { return new Tally(word, count); }

    @Sink
    void print(Tally tally) { System.out.println(tally); }
}
