package dev.fuseline.conformance.time;

import dev.fuseline.TimeWindow;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a join's method was given: one record or none of each side, or all of them in a co-group. */
public record Match(@Nullable TimeWindow window, List<Event> left, List<Event> right) {
    public static Match of(@Nullable TimeWindow window, @Nullable Event left, @Nullable Event right) {
        return new Match(window, left == null ? List.of() : List.of(left), right == null ? List.of() : List.of(right));
    }

    public static Match of(@Nullable TimeWindow window, List<Event> left, List<Event> right) {
        return new Match(window, left, right);
    }
}
