package dev.fuseline.conformance.behaviour;

import static dev.fuseline.conformance.behaviour.Stage.row;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Watermarks, lateness and the clock. */
abstract class TimeBehaviour extends Behaviour {
    TimeBehaviour(Engine engine) {
        super(engine);
    }

    @Test
    void latenessDependsOnTheSequenceAlone() {
        List<String> expected = new ArrayList<>();
        List<Event> onTime = new ArrayList<>();
        for (List<Event> sequence : Event.sequences(1)) {
            long newest = sequence.get(0).time();
            for (Event event : sequence) {
                newest = Math.max(newest, event.time());
                if (event.time() < newest - 20) {
                    expected.add(row("late", event.id()));
                } else {
                    onTime.add(event);
                }
            }
        }
        WindowBehaviour.windows(onTime, 100, 100, 0)
                .forEach((start, events) -> expected.add(row("on-time", start, events.size())));

        assertAlwaysGives(expected, stage -> LatenessJob.of(() -> new Lateness(stage)));
    }

    @Test
    void asynchronousCallsHoldTheWatermark() {
        List<String> expected = new ArrayList<>();
        WindowBehaviour.windows(Event.all(1), 100, 100, 0)
                .forEach((start, events) -> expected.add(
                        row(start, 2 * events.stream().mapToInt(Event::value).sum())));

        assertAlwaysGives(expected, stage -> AsyncCallsJob.of(() -> new AsyncCalls(stage)));
    }

    @Test
    void theClockClosesWindowsAndFiresTimersOnAQuietStream() {
        List<String> expected =
                List.of("idle 6", "window 1 1", "window 2 1", "window 3 1", "alarm 1", "alarm 2", "alarm 3");
        stage.release(50);

        start(ClockDrivenJob.of(() -> new ClockDriven(stage)).parallelism(2));

        await("every result", () -> stage.results().rows().size() >= expected.size());
        assertRows(expected, stage);
    }

    @Test
    void windowsCloseWhileTheInputIsOpen() {
        stage.release(60);

        start(LatenessJob.of(() -> new Lateness(stage)).parallelism(4));

        await("a closed window", () -> stage.results().rows().stream().anyMatch(row -> row.startsWith("on-time 0 ")));
    }
}
