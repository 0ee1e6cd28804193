package dev.fuseline.conformance.behaviour;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The record that most pipelines of the suite read. No two events of a data set have the same {@code id}. */
record Event(
        int id, String key, long time, int value, @Nullable Integer bonus) {
    /** No event is further than this behind the newest of its sequence. */
    static final String MAX_DELAY = "50ms";

    private static final int SEQUENCES = 3;
    private static final int LENGTH = 300;

    /** Seeded sequences of events in bounded disorder, with times on both sides of zero. */
    static List<List<Event>> sequences(long seed) {
        Random random = new Random(seed);
        List<List<Event>> sequences = new ArrayList<>();
        for (int s = 0; s < SEQUENCES; s++) {
            List<Event> sequence = new ArrayList<>();
            long newest = -1000;
            for (int i = 0; i < LENGTH; i++) {
                newest += random.nextInt(20);
                sequence.add(new Event(
                        s * LENGTH + i,
                        "k" + random.nextInt(1 + random.nextInt(9)),
                        newest - random.nextInt(51),
                        random.nextInt(41) - 10,
                        random.nextInt(3) == 0 ? random.nextInt(5) : null));
            }
            sequences.add(sequence);
        }
        return sequences;
    }

    static List<Event> all(long seed) {
        return sequences(seed).stream().flatMap(List::stream).toList();
    }

    /** The events of each key, by time and then by id. */
    static Map<String, List<Event>> byKey(long seed) {
        return all(seed).stream()
                .sorted(Comparator.comparingLong(Event::time).thenComparingInt(Event::id))
                .collect(Collectors.groupingBy(Event::key));
    }
}
