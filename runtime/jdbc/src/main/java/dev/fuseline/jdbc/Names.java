package dev.fuseline.jdbc;

import dev.fuseline.plan.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** How the names in a program are matched with those in a database. */
final class Names {
    private Names() {}

    /** Those with exactly this name or, failing that, with this name but for case, spaces and underscores. */
    static <N> List<N> matches(String name, List<N> candidates, Function<N, String> nameOf) {
        List<N> exact = candidates.stream()
                .filter(candidate -> nameOf.apply(candidate).equals(name))
                .toList();
        return !exact.isEmpty()
                ? exact
                : candidates.stream()
                        .filter(candidate -> loose(nameOf.apply(candidate)).equals(loose(name)))
                        .toList();
    }

    /** The match, if there is exactly one. */
    static <N> Optional<N> find(String name, List<N> candidates, Function<N, String> nameOf) {
        List<N> found = matches(name, candidates, nameOf);
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }

    /** A question that offers the nearest name, with a space before it, or nothing. */
    static String suggestion(String name, List<String> candidates) {
        String nearest = Spelling.nearest(name, candidates);
        return nearest == null ? "" : " Did you mean \"" + nearest + "\"?";
    }

    private static String loose(String name) {
        return name.replace("_", "").replace(" ", "").replace("-", "").toLowerCase(Locale.ROOT);
    }
}
