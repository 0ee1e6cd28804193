package dev.fuseline.conformance.behaviour;

import static dev.fuseline.conformance.behaviour.Stage.row;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** Joins, against nested loops. */
abstract class JoinBehaviour extends Behaviour {
    private final List<Event> left = Event.all(1);
    private final List<Event> right = Event.all(2);

    JoinBehaviour(Engine engine) {
        super(engine);
    }

    @Test
    void windowIntervalAndHistoryJoins() {
        List<String> expected = new ArrayList<>();
        addWindowJoins(expected);
        addCoGroups(expected);
        addIntervalJoins(expected);
        for (Event a : left) {
            partners(a, right, b -> a.value() == b.value()).forEach(b -> expected.add(row("ever", a.id(), b.id())));
        }

        assertAlwaysGives(expected, stage -> AllJoinsJob.of(() -> new AllJoins(stage)));
    }

    private void addWindowJoins(List<String> expected) {
        for (Event a : left) {
            List<Event> partners = partners(a, right, b -> shareWindow(a, b));
            for (Event b : partners) {
                expected.add(row("window", a.id(), b.id()));
                expected.add(row("outer-window", a.id(), b.id()));
            }
            if (partners.isEmpty()) {
                expected.add(row("outer-window", a.id(), null));
            }
        }
        for (Event b : right) {
            if (partners(b, left, a -> shareWindow(a, b)).isEmpty()) {
                expected.add(row("outer-window", null, b.id()));
            }
        }
    }

    private void addCoGroups(List<String> expected) {
        Map<String, int[]> sizes = new HashMap<>();
        for (int side = 0; side < 2; side++) {
            for (var window : WindowBehaviour.windows(side == 0 ? left : right, 100, 50, 0)
                    .entrySet()) {
                for (Event event : window.getValue()) {
                    sizes.computeIfAbsent(row(event.key(), window.getKey()), unused -> new int[2])[side]++;
                }
            }
        }
        sizes.forEach((group, size) -> expected.add(row("co-group", group, size[0], size[1])));
    }

    private void addIntervalJoins(List<String> expected) {
        Map<Long, Integer> matches = new HashMap<>();
        for (Event a : left) {
            List<Event> partners = partners(a, right, b -> b.time() - a.time() >= -15 && b.time() - a.time() <= 5);
            for (Event b : partners) {
                long time = Math.max(a.time(), b.time());
                expected.add(row("near", a.id(), b.id(), time));
                matches.merge(Math.floorDiv(time, 250) * 250, 1, Integer::sum);
            }
            if (partners.isEmpty()) {
                matches.merge(Math.floorDiv(a.time(), 250) * 250, 1, Integer::sum);
            }
        }
        matches.forEach((start, count) -> expected.add(row("matches", start, count)));
    }

    private static List<Event> partners(Event event, List<Event> others, Predicate<Event> matches) {
        return others.stream()
                .filter(other -> other.key().equals(event.key()) && matches.test(other))
                .toList();
    }

    private static boolean shareWindow(Event a, Event b) {
        return Math.floorDiv(a.time(), 20) == Math.floorDiv(b.time(), 20);
    }
}
