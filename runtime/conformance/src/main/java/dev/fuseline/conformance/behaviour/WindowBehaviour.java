package dev.fuseline.conformance.behaviour;

import static dev.fuseline.conformance.behaviour.Stage.row;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Windows and aggregates, against brute force. */
abstract class WindowBehaviour extends Behaviour {
    WindowBehaviour(Engine engine) {
        super(engine);
    }

    @Test
    void eventTimeWindows() {
        List<String> expected = new ArrayList<>();
        Event.byKey(1).forEach((key, events) -> {
            windows(events, 200, 200, 0).forEach((start, in) -> expected.add(tumbling(key, start, in)));
            windows(events, 300, 70, 0)
                    .forEach((start, in) -> expected.add(row(
                            "sliding",
                            key,
                            start + 300,
                            bonuses(in).sum(),
                            values(in).map(value -> value * value).sum())));
            windows(events, 1000, 1000, 250)
                    .forEach((start, in) -> in.stream()
                            .collect(Collectors.groupingBy(Event::value, Collectors.counting()))
                            .forEach((value, count) -> expected.add(row("shifted", key, value, start + 999, count))));
            windows(events, 400, 400, 0).forEach((start, in) -> expected.add(row("peak", key, start, peak(in))));
            expected.addAll(sessions(key, events));
        });
        windows(Event.all(1), 500, 500, 0).forEach((start, in) -> expected.add(row("best", start, best(in))));

        assertAlwaysGives(expected, stage -> TimeWindowsJob.of(() -> new TimeWindows(stage)));
    }

    @Test
    void totalsCountWindowsAndRunningAggregates() {
        List<Event> all = Event.all(1);
        List<String> expected = new ArrayList<>();
        expected.add(row(
                "overall", all.size(), all.stream().mapToLong(Event::time).max().orElseThrow()));
        Event.byKey(1).forEach((key, events) -> {
            expected.add(row(
                    "total",
                    key,
                    events.size(),
                    values(events).sum(),
                    bonuses(events).distinct().count()));
            for (int left = events.size(); left > 0; left -= 7) {
                expected.add(row("seven", key, Math.min(7, left)));
            }
        });
        Map<Integer, Integer> counts = new HashMap<>();
        for (Event event : all) {
            int count = counts.merge(event.value(), 1, Integer::sum);
            expected.add(row("running", event.value(), count, count * event.value()));
        }

        assertAlwaysGives(expected, stage -> UntimedWindowsJob.of(() -> new UntimedWindows(stage)));
    }

    @Test
    void aLocalDayIsShortWhenTheClocksGoForward() {
        Instant midnight = Instant.parse("2024-03-29T23:00:00Z");
        List<Instant> hourly = IntStream.range(0, 71)
                .mapToObj(h -> midnight.plusSeconds(3600L * h))
                .toList();

        run(LocalDaysJob.of(() -> new LocalDays(stage, hourly)).parallelism(2));

        assertRows(List.of("2024-03-29T23:00:00Z 24", "2024-03-30T23:00:00Z 23", "2024-03-31T22:00:00Z 24"), stage);
    }

    /** The events in each window that has any, by the window's start. */
    static Map<Long, List<Event>> windows(List<Event> events, long size, long slide, long offset) {
        Map<Long, List<Event>> windows = new TreeMap<>();
        for (Event event : events) {
            long newest = event.time() - Math.floorMod(event.time() - offset, slide);
            for (long start = newest; start + size > event.time(); start -= slide) {
                windows.computeIfAbsent(start, unused -> new ArrayList<>()).add(event);
            }
        }
        return windows;
    }

    private static String tumbling(String key, long start, List<Event> events) {
        int sum = values(events).sum();
        int min = values(events).min().orElseThrow();
        Integer bestBonus = bonuses(events).boxed().max(Integer::compare).orElse(null);
        return row(
                "tumbling",
                key,
                start,
                events.size(),
                sum,
                min,
                bestBonus,
                sum,
                values(events).distinct().count());
    }

    private static int peak(List<Event> events) {
        return windows(events, 100, 100, 0).values().stream()
                .mapToInt(in -> values(in).sum())
                .max()
                .orElseThrow();
    }

    private static List<Integer> best(List<Event> events) {
        return events.stream()
                .sorted(Comparator.comparingInt(Event::value).reversed().thenComparingInt(Event::id))
                .limit(3)
                .map(Event::id)
                .toList();
    }

    private static List<String> sessions(String key, List<Event> byTime) {
        List<String> rows = new ArrayList<>();
        int first = 0;
        for (int i = 0; i < byTime.size(); i++) {
            long end = byTime.get(i).time() + 25;
            if (i + 1 == byTime.size() || byTime.get(i + 1).time() > end) {
                List<Integer> ids = byTime.subList(first, i + 1).stream()
                        .map(Event::id)
                        .sorted()
                        .toList();
                rows.add(row("session", key, byTime.get(first).time(), end, ids));
                first = i + 1;
            }
        }
        return rows;
    }

    private static IntStream values(List<Event> events) {
        return events.stream().mapToInt(Event::value);
    }

    private static IntStream bonuses(List<Event> events) {
        return events.stream().map(Event::bonus).filter(Objects::nonNull).mapToInt(Integer::intValue);
    }
}
