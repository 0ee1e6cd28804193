package dev.fuseline.conformance.types;

import dev.fuseline.Name;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentMap;

/** Types for the probe. They are public because the generated code has a class loader of its own. */
@SuppressWarnings({"ArrayRecordComponent", "NonApiType", "JdkObsolete"})
public final class Fixtures {
    private Fixtures() {}

    public enum Colour {
        RED,
        GREEN {},
        BLUE
    }

    public record Primitives(boolean z, byte b, short s, char c, int i, long l, float f, double d) {}

    public record Boxes(Boolean z, Byte b, Short s, Character c, Integer i, Long l, Float f, Double d) {}

    public record Texts(String text, Colour colour, BigInteger big, BigDecimal exact, UUID id, URI uri, Path path) {}

    public record Times(
            Instant instant,
            Duration duration,
            LocalDate date,
            LocalTime time,
            LocalDateTime dateTime,
            OffsetTime offsetTime,
            OffsetDateTime offsetDateTime,
            ZonedDateTime zoned,
            ZoneId zone,
            ZoneOffset offset,
            Period period,
            Year year,
            YearMonth yearMonth,
            MonthDay monthDay) {}

    public record Pair<A, B>(A first, B second) {}

    public record Bags(
            List<String> list,
            Set<Integer> set,
            Map<String, List<Long>> map,
            Optional<Pair<String, Long>> maybe,
            List<? extends Figure> figures) {}

    public record Grids(byte[] bytes, int[][] ints, String[] texts, List<String>[] lists) {}

    public record Tree(int value, List<Tree> children) {}

    public record Link(int value, Link next) {}

    public sealed interface Figure permits Dot, Round, Plain {}

    public record Dot() implements Figure {}

    public sealed interface Round extends Figure permits Circle, Ring {}

    public record Circle(double radius) implements Round {}

    public record Ring(Round outer, Round inner) implements Round {}

    public enum Plain implements Figure {
        BLANK
    }

    public sealed interface Result<T> permits Success, Failure, Nothing {}

    public record Success<V>(V value) implements Result<V> {}

    public record Failure<V>(String reason) implements Result<V> {}

    public record Nothing() implements Result<Void> {}

    public record Person(@Name("Full name") String name, int age, Integer height, List<Colour> likes) {}

    public static class Base {
        public long id = 7;
    }

    public static class Account extends Base {
        public final List<Tree> history = new ArrayList<>();
        public final long[] totals = new long[2];
        public final Base owner = new Base();
        public Map<String, Integer> sorted = new TreeMap<>();
        public Queue<String> longestFirst =
                new PriorityQueue<>(Comparator.comparing(String::length).reversed());
        public Account parent;
        public transient String cache;
        private String label = "new";

        public String getLabel() {
            return label;
        }

        public void setLabel(String label) {
            this.label = label;
        }
    }

    public static final class Cache {
        public Map<String, Integer> recent = new LinkedHashMap<>(16, 0.75f, true) {
            private static final long serialVersionUID = 1L;

            @Override
            protected boolean removeEldestEntry(Map.Entry<String, Integer> eldest) {
                return size() > 2;
            }
        };
    }

    public static class Savings extends Account {}

    public static final class Shelves {
        public ArrayList<Base> arrayList;
        public LinkedList<String> linkedList;
        public ArrayDeque<String> arrayDeque;
        public Collection<String> collection;
        public Deque<String> deque;
        public PriorityQueue<String> heap;
        public HashSet<String> hashSet;
        public LinkedHashSet<String> linkedSet;
        public NavigableSet<String> treeSet;
        public EnumSet<Colour> enumSet;
        public HashMap<String, Base> hashMap;
        public LinkedHashMap<String, String> linkedMap;
        public SortedMap<String, String> treeMap;
        public EnumMap<Colour, String> enumMap;
        public ConcurrentMap<String, String> concurrentMap;
    }
}
