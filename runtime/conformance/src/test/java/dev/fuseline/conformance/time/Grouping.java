package dev.fuseline.conformance.time;

import dev.fuseline.TimeWindow;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** The brute-force model of a kind of window. */
interface Grouping {
    /** Stands for the window of {@code untilEnd}. */
    TimeWindow ALL_TIME = new TimeWindow(Long.MIN_VALUE, Long.MAX_VALUE);

    /** The events of one key in one window, by time and then by their fields. */
    record Group(String key, TimeWindow window, List<Event> events) {}

    /** The windows that hold any of one key's times, which are sorted. */
    List<TimeWindow> windows(List<Long> times);

    static Grouping sliding(Duration size, Duration slide, Duration offset) {
        return times -> {
            TreeSet<Long> starts = new TreeSet<>();
            for (long time : times) {
                for (long start = time - size.toMillis() + 1; start <= time; start++) {
                    if ((start - offset.toMillis()) % slide.toMillis() == 0) {
                        starts.add(start);
                    }
                }
            }
            return starts.stream()
                    .map(start -> new TimeWindow(start, start + size.toMillis()))
                    .toList();
        };
    }

    static Grouping sessions(Duration gap) {
        return times -> {
            List<TimeWindow> sessions = new ArrayList<>();
            for (long time : times) {
                boolean joins = !sessions.isEmpty()
                        && time <= sessions.get(sessions.size() - 1).end();
                long start = joins ? sessions.remove(sessions.size() - 1).start() : time;
                sessions.add(new TimeWindow(start, time + gap.toMillis()));
            }
            return sessions;
        };
    }

    static Grouping untilEnd() {
        return times -> List.of(ALL_TIME);
    }

    /** Groups events by their name, or all under the key "". */
    default List<Group> groups(List<Event> events, boolean keyed) {
        List<Group> groups = new ArrayList<>();
        events.stream()
                .sorted(Event.BY_TIME)
                .collect(Collectors.groupingBy(event -> keyed ? event.name() : ""))
                .forEach((key, ofKey) -> {
                    for (TimeWindow window :
                            windows(ofKey.stream().map(Event::time).toList())) {
                        List<Event> inside = ofKey.stream()
                                .filter(event -> event.time() >= window.start() && event.time() < window.end())
                                .toList();
                        groups.add(new Group(key, window, inside));
                    }
                });
        return groups;
    }
}
