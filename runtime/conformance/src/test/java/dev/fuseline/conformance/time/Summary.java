package dev.fuseline.conformance.time;

import dev.fuseline.Accumulator;
import dev.fuseline.TimeWindow;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Every kind of aggregate of some events, as an operator receives them or as {@link #of} works them out. */
public record Summary(
        String key,
        @Nullable TimeWindow window,
        long count,
        int sized,
        long sum,
        long sumOfSizes,
        @Nullable Integer leastSize,
        long greatest,
        @Nullable Double meanSize,
        long distinctSizes,
        int distinctTags,
        String leastTag,
        BigDecimal price,
        List<Event> top,
        long squares,
        @Nullable List<Event> records) {
    /** The parameters of an operator that give the components from {@code count} to {@code squares}. */
    static final String PARAMETERS = """
            @Count long count, @Count("size") int sized, @Sum("value") long sum, @Sum("size") long sumOfSizes,
            @Min("size") Integer leastSize, @Max("value") long greatest, @Mean("size") Double meanSize,
            @CountDistinct("size") long distinctSizes, @CountDistinct("tag") int distinctTags,
            @Min("tag") String leastTag, @Sum("price") java.math.BigDecimal price,
            @Top(by = "size", n = 3) List<Event> top, Summary.Squares squares""";

    static final String ARGUMENTS = "count, sized, sum, sumOfSizes, leastSize, greatest, meanSize, distinctSizes,"
            + " distinctTags, leastTag, price, top, squares.total";

    public static final class Squares implements Accumulator<Event, Squares> {
        public long total;

        @Override
        public void add(Event event) {
            total += event.value() * event.value();
        }

        @Override
        public void merge(Squares other) {
            total += other.total;
        }
    }

    static Summary of(String key, @Nullable TimeWindow window, List<Event> events, boolean withRecords) {
        List<Integer> sizes =
                events.stream().map(Event::size).filter(Objects::nonNull).toList();
        long sumOfSizes = sizes.stream().mapToLong(size -> size).sum();
        return new Summary(
                key,
                window,
                events.size(),
                sizes.size(),
                events.stream().mapToLong(Event::value).sum(),
                sumOfSizes,
                sizes.stream().min(Comparator.naturalOrder()).orElse(null),
                events.stream().mapToLong(Event::value).max().orElseThrow(),
                sizes.isEmpty() ? null : (double) sumOfSizes / sizes.size(),
                sizes.stream().distinct().count(),
                (int) events.stream().map(Event::tag).distinct().count(),
                events.stream().map(Event::tag).min(Comparator.naturalOrder()).orElseThrow(),
                events.stream().map(Event::price).reduce(BigDecimal::add).orElseThrow(),
                events.stream()
                        .filter(event -> event.size() != null)
                        .sorted(Comparator.comparing(Event::size).reversed().thenComparing(Event.BY_FIELDS))
                        .limit(3)
                        .toList(),
                events.stream()
                        .mapToLong(event -> event.value() * event.value())
                        .sum(),
                withRecords ? events : null);
    }
}
