package dev.fuseline.conformance.behaviour;

import static dev.fuseline.conformance.behaviour.Stage.row;

import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.State;
import dev.fuseline.Subtask;
import dev.fuseline.Transform;
import dev.fuseline.io.Input;
import dev.fuseline.io.Output;
import java.util.List;
import java.util.function.IntConsumer;

/** State per subtask, in a polled source and in a transform, beside a source that is resumed by skipping. */
@Pipeline
record SubtaskStates(Stage stage) {
    static final int PER_SUBTASK = 500;

    static final class Position {
        int next;
    }

    @Source
    boolean polled(IntConsumer out, Subtask subtask, @State Position position) {
        out.accept(subtask.index() * PER_SUBTASK + position.next++);
        return position.next < PER_SUBTASK;
    }

    @Transform
    String counted(int number, @State Position position) {
        return row("polled", number, position.next++);
    }

    @Source
    Iterable<String> listed() {
        return List.of("a", "b", "c");
    }

    @Source
    Input<Event> events() {
        return stage.events(1);
    }

    @Transform
    String ids(Event event) {
        return row("event", event.id());
    }

    @Sink(from = {"counted", "listed", "ids"})
    Output<String> results() {
        return stage.results();
    }
}
