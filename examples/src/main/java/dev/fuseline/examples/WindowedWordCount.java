package dev.fuseline.examples;

import dev.fuseline.Count;
import dev.fuseline.EventTime;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Param;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.TimeWindow;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.formats.JsonLines;
import dev.fuseline.io.Input;
import dev.fuseline.io.Output;
import dev.fuseline.io.Outputs;
import java.nio.file.Path;
import java.time.Instant;
import java.util.function.Consumer;

/** Counts the words of a chat for each minute of event time, and reports the messages that came too late for theirs. */
@Pipeline
public record WindowedWordCount(
        @Param(help = "JSON Lines with time and text", defaultValue = "examples/data/chat.jsonl")
        Path input) {

    public record Message(Instant time, String text) {}

    public record Tally(Instant minute, String word, long count) {}

    @Source
    @EventTime(value = "time", maxDelay = "10s")
    Input<Message> messages() {
        return JsonLines.read(input);
    }

    @Transform
    void words(Message message, Consumer<String> out) {
        Words.split(message.text(), out);
    }

    @Transform
    @KeyBy
    @Window(size = "1m")
    Tally counts(@Key String word, TimeWindow window, @Count long count) {
        return new Tally(window.startTime(), word, count);
    }

    @Sink
    Output<Tally> print() {
        return Outputs.print();
    }

    @Sink(from = "messages.late")
    void tooLate(Message message) {
        System.err.println("Too late: " + message);
    }
}
