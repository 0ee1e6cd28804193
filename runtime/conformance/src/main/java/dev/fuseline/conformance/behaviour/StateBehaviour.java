package dev.fuseline.conformance.behaviour;

import static dev.fuseline.conformance.behaviour.Stage.row;

import dev.fuseline.runtime.Job;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Users' state, and what may change between storing and restoring it. */
abstract class StateBehaviour extends Behaviour {
    StateBehaviour(Engine engine) {
        super(engine);
    }

    @Test
    void keyedStateTimersAndBroadcastState() {
        List<String> expected = new ArrayList<>();
        Map<String, Integer> weights = new HashMap<>();
        Event.all(2).forEach(rule -> weights.merge(rule.key(), rule.value(), Math::max));
        Event.byKey(1).forEach((key, events) -> {
            expected.add(row("weighted", key, events.size(), weights.get(key)));
            for (List<Event> burst : runs(events, 30)) {
                long deadline = burst.get(burst.size() - 1).time() + 30;
                expected.add(row(
                        "burst", key, deadline, burst.stream().map(Event::id).toList()));
            }
            for (List<Event> run :
                    runs(events.stream().filter(event -> event.time() % 2 == 0).toList(), 61)) {
                for (int i = 0; i < run.size(); i++) {
                    expected.add(row("recent", run.get(i).id(), i + 1));
                }
            }
        });

        assertAlwaysGives(expected, stage -> KeyedStatesJob.of(() -> new KeyedStates(stage)));
    }

    @Test
    void stateFollowsOperatorNamesIntoAnotherPlan() {
        crashThenStop(
                checkpointed(FirstVersionJob.of(() -> new FirstVersion(stage))).parallelism(2));

        Job forgetful = checkpointed(ForgetfulVersionJob.of(() -> new ForgetfulVersion(stage)))
                .parallelism(2);
        assertMentions(failureOf(forgetful), "numbered");
        run(checkpointed(SecondVersionJob.of(() -> new SecondVersion(stage))).parallelism(3));

        List<String> expected = new ArrayList<>();
        Event.byKey(1).forEach((key, events) -> {
            IntStream.rangeClosed(1, events.size()).forEach(count -> expected.add(row(key, count)));
        });
        assertRows(expected, stage);
    }

    @Test
    void subtaskStateIsRestoredAtTheSameParallelismOnly() {
        Job job = checkpointed(SubtaskStatesJob.of(() -> new SubtaskStates(stage)));
        crashThenStop(job.parallelism(2));

        assertMentions(failureOf(job.parallelism(3)), "parallelism");
        run(job.parallelism(2));

        List<String> expected = new ArrayList<>(List.of("a", "b", "c"));
        for (int number = 0; number < 2 * SubtaskStates.PER_SUBTASK; number++) {
            expected.add(row("polled", number, number % SubtaskStates.PER_SUBTASK));
        }
        Event.all(1).forEach(event -> expected.add(row("event", event.id())));
        assertRows(expected, stage);
    }

    /** Cuts events in time order wherever two are more than {@code gap} apart. */
    private static List<List<Event>> runs(List<Event> byTime, long gap) {
        List<List<Event>> runs = new ArrayList<>();
        for (int i = 0; i < byTime.size(); i++) {
            if (i == 0 || byTime.get(i).time() - byTime.get(i - 1).time() > gap) {
                runs.add(new ArrayList<>());
            }
            runs.get(runs.size() - 1).add(byTime.get(i));
        }
        return runs;
    }
}
