package dev.fuseline.conformance.behaviour;

import static dev.fuseline.conformance.behaviour.Stage.row;

import dev.fuseline.KeyBy;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.State;
import dev.fuseline.Transform;
import dev.fuseline.io.Input;
import dev.fuseline.io.Output;

/** A pipeline whose checkpoints {@link SecondVersion} and {@link ForgetfulVersion} resume. */
@Pipeline
record FirstVersion(Stage stage) {
    static final class Seen {
        int count;
    }

    @Source
    Input<Event> events() {
        return stage.events(1);
    }

    @Transform
    @KeyBy("key")
    String numbered(Event event, @State Seen seen) {
        return row(event.key(), ++seen.count);
    }

    @Sink
    Output<String> results() {
        return stage.results();
    }
}
