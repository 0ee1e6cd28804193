package dev.fuseline.conformance.behaviour;

import static dev.fuseline.conformance.behaviour.Stage.row;

import dev.fuseline.Chain;
import dev.fuseline.Parallelism;
import dev.fuseline.Partition;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.Transform;
import dev.fuseline.io.Input;
import dev.fuseline.io.Output;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Every shape of operator, with fan-out, unions, side outputs and chain hints. */
@Pipeline
record Shapes(Stage stage) {
    @Source
    Input<Event> events() {
        return stage.events(1);
    }

    @Transform
    void route(Event event, LongConsumer ids, Consumer<Event> negative, DoubleConsumer halves) {
        ids.accept(event.id());
        if (event.value() < 0) {
            negative.accept(event);
            halves.accept(event.value() / 2.0);
        }
    }

    @Transform
    @Chain(Chain.Mode.START_NEW)
    boolean odd(long id) {
        return id % 2 == 1;
    }

    @Transform
    @Chain(Chain.Mode.DISABLE)
    Optional<String> round(Long id) {
        return id % 5 == 0 ? Optional.of(row("round", id)) : Optional.empty();
    }

    @Transform(from = "route.negative")
    @Parallelism(2)
    @Nullable
    String bonuses(Event event) {
        return event.bonus() == null ? null : row("bonus", event.id(), event.bonus());
    }

    @Transform(name = "both", from = "route.halves")
    void half(double half, Consumer<String> out) {
        out.accept(row("half", half));
    }

    @Transform(name = "both", from = "events")
    @Partition(Partition.Mode.REBALANCE)
    void whole(Event event, Consumer<String> out) {
        out.accept(row("whole", event.id()));
    }

    @Sink(from = {"round", "bonuses", "both"})
    Output<String> results() {
        return stage.results();
    }
}
