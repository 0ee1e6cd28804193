package dev.fuseline.conformance.behaviour;

import static dev.fuseline.conformance.behaviour.Stage.row;

import dev.fuseline.Chain;
import dev.fuseline.Parallelism;
import dev.fuseline.Partition;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.SlotGroup;
import dev.fuseline.Source;
import dev.fuseline.State;
import dev.fuseline.Subtask;
import dev.fuseline.Transform;
import dev.fuseline.io.Output;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Shows where each partitioner takes a record. Source subtask {@code s} emits {@code 100 * s} and the 99 after it. */
@Pipeline
@Parallelism(4)
record Partitioners(Stage stage) {
    static final class Previous {
        Map<Integer, Integer> bySender = new HashMap<>();
    }

    @Source
    @Parallelism(2)
    boolean numbers(IntConsumer out, Subtask subtask) {
        IntStream.range(0, 100).forEach(i -> out.accept(100 * subtask.index() + i));
        return false;
    }

    @Transform(from = "numbers")
    @Parallelism(2)
    @Chain(Chain.Mode.START_NEW)
    @Partition(Partition.Mode.FORWARD)
    String forward(int number, Subtask subtask) {
        return row("forward", number / 100, subtask.index());
    }

    @Transform(from = "numbers")
    @Partition(Partition.Mode.RESCALE)
    String rescale(int number, Subtask subtask) {
        return row("rescale", number / 100, subtask.index());
    }

    @Transform(from = "numbers")
    @Partition(Partition.Mode.REBALANCE)
    String rebalance(int number, Subtask subtask) {
        return row("rebalance", number / 100, subtask.index());
    }

    @Transform(from = "numbers")
    @Partition(Partition.Mode.BROADCAST)
    String broadcast(int number, Subtask subtask) {
        return row("broadcast", number / 100, subtask.index());
    }

    @Transform(from = "numbers")
    @Partition(Partition.Mode.GLOBAL)
    String global(int number, Subtask subtask) {
        return row("global", number / 100, subtask.index());
    }

    @Transform(from = "numbers")
    @SlotGroup("other")
    @Parallelism(2)
    @Partition(Partition.Mode.SHUFFLE)
    String shuffle(int number, @State Previous previous) {
        Integer before = previous.bySender.put(number / 100, number);
        return row("shuffle", number, before == null || before < number ? "in order" : "overtaken");
    }

    @Sink(from = {"forward", "rescale", "rebalance", "broadcast", "global", "shuffle"})
    @Parallelism(1)
    Output<String> results() {
        return stage.results();
    }
}
