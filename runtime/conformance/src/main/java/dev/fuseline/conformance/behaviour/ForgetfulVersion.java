package dev.fuseline.conformance.behaviour;

import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Transform;
import dev.fuseline.io.Input;
import dev.fuseline.io.Output;

/** {@link FirstVersion} without its stateful operator. */
@Pipeline
record ForgetfulVersion(Stage stage) {
    @Source
    Input<Event> events() {
        return stage.events(1);
    }

    @Transform
    String keys(Event event) {
        return event.key();
    }

    @Sink
    Output<String> results() {
        return stage.results();
    }
}
