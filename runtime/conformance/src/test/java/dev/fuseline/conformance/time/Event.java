package dev.fuseline.conformance.time;

import java.math.BigDecimal;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** The record of every property test. Its name and id are the same key, as a string and as a number. */
public record Event(
        String name,
        int id,
        long time,
        long value,
        @Nullable Integer size,
        String tag,
        BigDecimal price) {
    /** By all fields as declared, nulls first: how Fuseline breaks ties. */
    static final Comparator<Event> BY_FIELDS = Comparator.comparing(Event::name)
            .thenComparingLong(Event::time)
            .thenComparingLong(Event::value)
            .thenComparing(Event::size, Comparator.nullsFirst(Comparator.naturalOrder()))
            .thenComparing(Event::tag);

    static final Comparator<Event> BY_TIME =
            Comparator.comparingLong(Event::time).thenComparing(BY_FIELDS);

    public static Event of(int id, long time, long value, @Nullable Integer size, String tag) {
        return new Event(nameOf(id), id, time, value, size, tag, BigDecimal.valueOf(value, 2));
    }

    public static Event of(int id, long time, long value) {
        return of(id, time, value, null, "");
    }

    public static String nameOf(int id) {
        return "k" + id;
    }

    @Override
    public String toString() {
        return name + "@" + time + "(" + value + "," + size + "," + tag + ")";
    }
}
