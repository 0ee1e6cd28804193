package dev.fuseline.conformance.behaviour;

import static dev.fuseline.conformance.behaviour.Stage.row;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Operators, edges and the values that cross them. */
abstract class GraphBehaviour extends Behaviour {
    GraphBehaviour(Engine engine) {
        super(engine);
    }

    @Test
    void everyShapeOfOperator() {
        List<String> expected = new ArrayList<>();
        for (Event event : Event.all(1)) {
            expected.add(row("whole", event.id()));
            if (event.id() % 10 == 5) {
                expected.add(row("round", event.id()));
            }
            if (event.value() < 0) {
                expected.add(row("half", event.value() / 2.0));
                if (event.bonus() != null) {
                    expected.add(row("bonus", event.id(), event.bonus()));
                }
            }
        }

        assertAlwaysGives(expected, stage -> ShapesJob.of(() -> new Shapes(stage)));
    }

    @Test
    void everyPartitioner() {
        List<String> expected = new ArrayList<>();
        for (int number = 0; number < 200; number++) {
            int sender = number / 100;
            expected.add(row("forward", sender, sender));
            expected.add(row("rescale", sender, 2 * sender + number % 2));
            expected.add(row("rebalance", sender, number % 4));
            IntStream.range(0, 4).forEach(subtask -> expected.add(row("broadcast", sender, subtask)));
            expected.add(row("global", sender, 0));
            expected.add(row("shuffle", number, "in order"));
        }

        run(PartitionersJob.of(() -> new Partitioners(stage)).batchSize(8));

        assertRows(expected, stage);
    }

    @Test
    void everyFamilyOfTypeCrossesAShuffleUnharmed() {
        List<String> expected = new ArrayList<>();
        for (int number = 0; number < 100; number++) {
            RichTypes.Parcel parcel = new RichTypes.Parcel();
            parcel.fill(number);
            expected.add(parcel.describe());
        }

        run(RichTypesJob.of(() -> new RichTypes(stage)).parallelism(3));

        assertRows(expected, stage);
    }
}
