package dev.fuseline.conformance.behaviour;

import static dev.fuseline.conformance.behaviour.Stage.row;

import dev.fuseline.Chain;
import dev.fuseline.KeyBy;
import dev.fuseline.Parallelism;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.State;
import dev.fuseline.Transform;
import dev.fuseline.io.Input;
import dev.fuseline.io.Output;

/** {@link FirstVersion} with no chaining, more operators, and a state class that has grown. */
@Pipeline
@Chain(Chain.Mode.DISABLE)
record SecondVersion(Stage stage) {
    static final class Seen {
        String separator = " ";
        long count;
    }

    @Source
    Input<Event> events() {
        return stage.events(1);
    }

    @Transform
    boolean valid(Event event) {
        return event.id() >= 0;
    }

    @Transform
    @KeyBy("key")
    String numbered(Event event, @State Seen seen) {
        return event.key() + seen.separator + ++seen.count;
    }

    @Transform
    String trimmed(String text) {
        return row(text.trim());
    }

    @Sink
    @Parallelism(1)
    Output<String> results() {
        return stage.results();
    }
}
