package dev.fuseline.conformance.behaviour;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobFailedException;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.Test;

/** How a job starts, fails and ends. */
abstract class LifetimeBehaviour extends Behaviour {
    private final Queue<String> log = new ConcurrentLinkedQueue<>();

    LifetimeBehaviour(Engine engine) {
        super(engine);
    }

    @Test
    void everySubtaskHasItsOwnInstanceAndLifecycle() {
        run(FragileJob.of(() -> new Fragile(log::add, -1)));

        assertEquals(List.of("0 open", "0 flush 10", "0 close"), logOf(0));
        assertEquals(List.of("1 open", "1 flush 10", "1 close"), logOf(1));
    }

    @Test
    void aFailureNamesItsOperatorAndSubtaskEvenIfCaught() {
        JobFailedException failure = failureOf(FragileJob.of(() -> new Fragile(log::add, 1)));

        assertEquals("store", failure.operator());
        assertEquals(1, failure.subtask());
        assertMentions(failure, "store", "the disk is on fire");
        assertInstanceOf(IOException.class, failure.getCause());
        assertEquals(List.of("1 open", "1 close"), logOf(1));
    }

    @Test
    void aJobGivesUpAfterItsRestarts() {
        failureOf(checkpointed(FragileJob.of(() -> new Fragile(log::add, 1))).restarts(1));

        assertEquals(2, Collections.frequency(logOf(1), "1 open"));
    }

    @Test
    void anOverflowFailsTheJob() {
        assertMentions(failureOf(OverflowingJob.of(Overflowing::new).parallelism(2)), "total", "overflow");
    }

    @Test
    void drainingClosesTheWindows() {
        stage.release(50);
        Engine.Running running = start(checkpointed(UntimedWindowsJob.of(() -> new UntimedWindows(stage)))
                .parallelism(3));
        await(
                "half of the input",
                () -> stage.results().rows().stream()
                                .filter(row -> row.startsWith("running"))
                                .count()
                        == 450);

        running.drain();
        running.await();

        assertTrue(stage.results().rows().stream().anyMatch(row -> row.startsWith("overall 450 ")));
        assertEquals(1, stage.results().finishes());
    }

    @Test
    void resumingAFinishedJobWritesNothing() {
        Job job =
                checkpointed(FirstVersionJob.of(() -> new FirstVersion(stage))).parallelism(2);
        run(job);
        List<String> rows = stage.results().rows();

        run(job);

        assertEquals(Event.all(1).size(), rows.size());
        assertEquals(rows, stage.results().rows());
    }

    private List<String> logOf(int subtask) {
        return log.stream().filter(line -> line.startsWith(subtask + " ")).toList();
    }
}
