package dev.fuseline.conformance.types;

import static dev.fuseline.conformance.types.TypeProbe.roundTrip;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.conformance.types.Fixtures.Account;
import dev.fuseline.conformance.types.Fixtures.Bags;
import dev.fuseline.conformance.types.Fixtures.Base;
import dev.fuseline.conformance.types.Fixtures.Boxes;
import dev.fuseline.conformance.types.Fixtures.Cache;
import dev.fuseline.conformance.types.Fixtures.Circle;
import dev.fuseline.conformance.types.Fixtures.Colour;
import dev.fuseline.conformance.types.Fixtures.Dot;
import dev.fuseline.conformance.types.Fixtures.Failure;
import dev.fuseline.conformance.types.Fixtures.Grids;
import dev.fuseline.conformance.types.Fixtures.Link;
import dev.fuseline.conformance.types.Fixtures.Pair;
import dev.fuseline.conformance.types.Fixtures.Plain;
import dev.fuseline.conformance.types.Fixtures.Primitives;
import dev.fuseline.conformance.types.Fixtures.Ring;
import dev.fuseline.conformance.types.Fixtures.Savings;
import dev.fuseline.conformance.types.Fixtures.Shelves;
import dev.fuseline.conformance.types.Fixtures.Success;
import dev.fuseline.conformance.types.Fixtures.Texts;
import dev.fuseline.conformance.types.Fixtures.Times;
import dev.fuseline.conformance.types.Fixtures.Tree;
import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.codec.CodecException;
import dev.fuseline.runtime.codec.TypeCodec;
import dev.fuseline.runtime.codec.Values;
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
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@SuppressWarnings("JdkObsolete")
class CodecTest {
    private static final TypeProbe PROBE = TypeProbe.of("""
            class Subjects {
                Primitives primitives; Boxes boxes; Texts texts; Times times; Bags bags; Grids grids; String text;
                Tree tree; Link chain; Figure figure; Result<List<String>> result; Account account;
                Shelves shelves; Set<String> set; Money money; Cache cache; long number;

                static final class Money {
                    private final String currency;
                    private final List<Long> parts;
                    Money(List<Long> parts, String currency) { this.currency = currency; this.parts = parts; }
                    String currency() { return currency; }
                    List<Long> getParts() { return parts; }
                    @Override public String toString() { return currency + parts; }
                }
                static Money money() { return new Money(new ArrayList<>(List.of(1L, 2L)), "EUR"); }
            }
            """);

    @Test
    void primitivesAndBoxesComeBackEqual() {
        assertSurvives("number", Long.MIN_VALUE);
        assertSurvives(
                "primitives",
                new Primitives(true, (byte) -1, Short.MIN_VALUE, '\uffff', -5, Long.MAX_VALUE, Float.NaN, -0.0));
        assertSurvives("boxes", new Boxes(true, (byte) 1, (short) 2, 'c', 4, 5L, 6f, 7d));
        assertSurvives("boxes", new Boxes(null, null, null, null, null, null, null, null));
    }

    @Test
    void everyStringComesBackEqual() {
        Random random = new Random(1);
        for (int limit : new int[] {0x80, 0x100, 0x10000}) {
            for (int length : new int[] {0, 1, 63, 64, 65, 9000, 70_000}) {
                StringBuilder text = new StringBuilder();
                random.ints(length, 0, limit).forEach(c -> text.append((char) c));
                assertSurvives("text", text.toString());
            }
        }
    }

    @Test
    void valueTypesComeBackEqual() {
        assertSurvives(
                "texts",
                new Texts(
                        "é",
                        Colour.GREEN,
                        BigInteger.TEN.pow(40).negate(),
                        new BigDecimal("1.50E+30"),
                        new UUID(-1, 2),
                        URI.create("urn:a:b"),
                        Path.of("a", "b")));
        ZonedDateTime repeatedHour = ZonedDateTime.parse("2026-10-25T02:30+01:00[Europe/Paris]");
        assertSurvives(
                "times",
                new Times(
                        Instant.MIN,
                        Duration.ofNanos(-1),
                        LocalDate.MIN,
                        LocalTime.MAX,
                        LocalDateTime.MAX,
                        OffsetTime.MIN,
                        OffsetDateTime.MAX,
                        repeatedHour,
                        ZoneOffset.ofHours(3),
                        ZoneOffset.MIN,
                        Period.of(-1, 14, 3),
                        Year.of(-40),
                        YearMonth.of(2026, 12),
                        MonthDay.of(2, 29)));
    }

    @Test
    void genericRecursiveAndSealedTypesComeBackEqual() {
        assertSurvives(
                "bags",
                new Bags(
                        Arrays.asList("a", null),
                        Set.of(1, 2, 3),
                        Map.of("k", List.of(1L)),
                        Optional.of(new Pair<>("x", null)),
                        List.of(new Dot(), Plain.BLANK)));
        assertSurvives("bags", new Bags(null, Set.of(), null, Optional.empty(), null));
        assertSurvives("tree", new Tree(1, List.of(new Tree(2, List.of()), new Tree(3, null))));
        assertSurvives("figure", new Ring(new Circle(2), new Ring(null, new Circle(1))));
        assertSurvives("result", new Success<>(List.of("fine")));
        assertSurvives("result", new Failure<>("no"));
    }

    @Test
    void arraysAreStoredAndCopiedInDepth() {
        @SuppressWarnings("unchecked")
        List<String>[] lists = (List<String>[]) new List<?>[] {new ArrayList<>(List.of("a")), null};
        Grids grids = new Grids(new byte[] {1, -1}, new int[][] {{1}, null, {}}, new String[] {"x", null}, lists);
        List<Grids> twins = twins(PROBE.codec("grids", Grids.class), grids);
        grids.bytes()[0] = 9;
        grids.ints()[0][0] = 9;
        grids.texts()[0] = "changed";
        lists[0].clear();
        for (Grids twin : twins) {
            assertEquals(
                    "[[1, -1], [[1], null, []], [x, null], [[a], null]]",
                    Arrays.deepToString(new Object[] {twin.bytes(), twin.ints(), twin.texts(), twin.lists()}));
        }
    }

    @Test
    void aMutableObjectThatIsReusedLeavesItsCopiesAlone() {
        Account account = new Account();
        account.id = 1;
        account.history.add(new Tree(5, new ArrayList<>()));
        account.totals[1] = 8;
        account.owner.id = 2;
        account.parent = new Account();
        account.cache = "derived";
        account.setLabel("mine");
        List<Account> twins = twins(PROBE.codec("account", Account.class), account);
        account.history.get(0).children().add(new Tree(6, null));
        account.totals[1] = 0;
        account.owner.id = 0;
        account.parent.id = 0;
        for (Account twin : twins) {
            assertEquals(List.of(new Tree(5, List.of())), twin.history);
            assertEquals(
                    List.of(1L, 8L, 2L, 7L, "mine"),
                    List.of(twin.id, twin.totals[1], twin.owner.id, twin.parent.id, twin.getLabel()));
            assertNull(twin.cache);
        }
    }

    @Test
    void sortedCollectionsGoOnSorting() {
        Account account = new Account();
        account.sorted.put("m", 1);
        account.longestFirst.addAll(List.of("a", "bbb"));
        for (Account twin : twins(PROBE.codec("account", Account.class), account)) {
            twin.sorted.put("a", 2);
            twin.longestFirst.add("cccc");
            assertEquals(List.of("a", "m"), List.copyOf(twin.sorted.keySet()));
            assertEquals("cccc", twin.longestFirst.peek());
        }
    }

    @Test
    void aCacheGoesOnEvictingWhatWasUsedLongestAgo() {
        Cache cache = new Cache();
        cache.recent.put("a", 1);
        cache.recent.put("b", 2);
        TypeCodec<Object> codec = PROBE.codec("cache");

        for (Object twin : List.of(codec.copy(cache), TypeProbe.roundTrip(codec, cache))) {
            Map<String, Integer> recent = ((Cache) twin).recent;
            assertEquals(1, recent.get("a"));
            recent.put("c", 3);
            assertEquals(List.of("a", "c"), List.copyOf(recent.keySet()));
        }
    }

    @Test
    void everyContainerKeepsItsClassAndOrder() {
        List<String> letters = List.of("b", "c", "a");
        Map<String, String> entries = new LinkedHashMap<>();
        letters.forEach(letter -> entries.put(letter, "v"));
        Shelves shelves = new Shelves();
        shelves.arrayList = new ArrayList<>();
        shelves.linkedList = new LinkedList<>(letters);
        shelves.arrayDeque = new ArrayDeque<>(letters);
        shelves.collection = new TreeSet<>(letters);
        shelves.deque = new LinkedList<>(Arrays.asList("a", null));
        shelves.heap = new PriorityQueue<>(letters);
        shelves.hashSet = new HashSet<>(letters);
        shelves.linkedSet = new LinkedHashSet<>(letters);
        shelves.treeSet = new TreeSet<>(Comparator.reverseOrder());
        shelves.treeSet.addAll(letters);
        shelves.enumSet = EnumSet.of(Colour.BLUE);
        shelves.hashMap = new LinkedHashMap<String, Base>();
        shelves.linkedMap = new LinkedHashMap<>(entries);
        shelves.treeMap = new TreeMap<>(entries);
        shelves.enumMap = new EnumMap<>(Map.of(Colour.RED, "r"));
        shelves.concurrentMap = new ConcurrentHashMap<>(entries);
        for (Shelves twin : twins(PROBE.codec("shelves", Shelves.class), shelves)) {
            assertEquals(describe(shelves), describe(twin));
        }
    }

    @Test
    void aComparatorThatCouldNotBeRestoredIsRefusedOnWriting() {
        Set<String> set = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        set.add("a");
        TypeCodec<Set<String>> codec = PROBE.codec("set", Set.class);
        assertTrue(codec.copy(set).contains("A"));
        assertFails("TreeSet has a comparator", () -> roundTrip(codec, set));
    }

    @Test
    void whatCannotChangeIsShared() {
        Object chain = new Link(1, new Link(2, null));
        assertSame(chain, PROBE.codec("chain").copy(chain));
        List<String> frozen = List.of("a");
        List<String> backing = new ArrayList<>(frozen);
        TypeCodec<Bags> codec = PROBE.codec("bags", Bags.class);
        assertSame(
                frozen,
                codec.copy(new Bags(frozen, null, null, Optional.empty(), null)).list());
        Bags ofView = codec.copy(new Bags(Collections.unmodifiableList(backing), null, null, Optional.empty(), null));
        backing.clear();
        assertEquals(frozen, ofView.list());
    }

    @Test
    void aClassIsRebuiltThroughAConstructorThatNamesItsFields() {
        for (Object twin : twins(PROBE.codec("money"), PROBE.call("money"))) {
            assertEquals("EUR[1, 2]", twin.toString());
        }
    }

    @Test
    void aSubclassIsNotCutDownInSilence() {
        assertFails("Savings stands where", () -> PROBE.codec("account").copy(new Savings()));
        assertFails("Savings stands where", () -> roundTrip(PROBE.codec("account"), new Savings()));
    }

    @Test
    void cyclesAndAbsurdDepthFailClearly() {
        Account loop = new Account();
        loop.parent = loop;
        assertFails("Account contains itself", () -> PROBE.codec("account").copy(loop));
        assertFails("Account contains itself", () -> roundTrip(PROBE.codec("account"), loop));
        Tree tree = new Tree(0, new ArrayList<>());
        tree.children().addAll(List.of(tree, tree));
        assertFails("Tree contains itself", () -> PROBE.codec("tree").copy(tree));
        assertEquals(Values.MAX_DEPTH, ((Link) roundTrip(PROBE.codec("chain"), chain(Values.MAX_DEPTH))).value());
        assertFails("more than 500 levels", () -> roundTrip(PROBE.codec("chain"), chain(1_000_000)));
    }

    @Test
    void bytesThatEndEarlyFailClearly() {
        ByteWriter out = new ByteWriter();
        TypeCodec<Object> codec = PROBE.codec("bags");
        codec.write(new Bags(List.of("a", "ж"), Set.of(1), Map.of(), Optional.empty(), List.of(new Dot())), out);
        for (int length = 0; length < out.size(); length++) {
            ByteReader in = new ByteReader(out.array(), 0, length);
            assertFails("end early", () -> codec.read(in));
        }
    }

    @Test
    void stateIsResetInPlace() {
        Account account = new Account();
        List<Tree> history = account.history;
        history.add(new Tree(1, null));
        account.totals[0] = 3;
        account.owner.id = 4;
        account.cache = "stale";
        account.setLabel("old");
        PROBE.assign("account", account, new Account());
        assertEquals(
                Arrays.asList(List.of(), 0L, 7L, null, "new"),
                Arrays.asList(history, account.totals[0], account.owner.id, account.cache, account.getLabel()));
    }

    private static Link chain(int length) {
        Link chain = null;
        for (int i = 1; i <= length; i++) {
            chain = new Link(i, chain);
        }
        return chain;
    }

    private static List<String> describe(Shelves shelves) {
        return Stream.of(
                        shelves.arrayList,
                        shelves.linkedList,
                        shelves.arrayDeque,
                        shelves.collection,
                        shelves.deque,
                        shelves.heap,
                        shelves.hashSet,
                        shelves.linkedSet,
                        shelves.treeSet,
                        shelves.enumSet,
                        shelves.hashMap,
                        shelves.linkedMap,
                        shelves.treeMap,
                        shelves.enumMap,
                        shelves.concurrentMap)
                .map(container -> container.getClass().getSimpleName() + container)
                .toList();
    }

    /** A value as a restore gives it back, and as an emit does. */
    static <T> List<T> twins(TypeCodec<T> codec, T value) {
        return List.of(roundTrip(codec, value), codec.copy(value));
    }

    private static void assertSurvives(String field, Object value) {
        assertEquals(List.of(value, value), twins(PROBE.codec(field), value));
    }

    static void assertFails(String expected, Runnable action) {
        String message = assertThrows(CodecException.class, action::run).getMessage();
        assertTrue(message.contains(expected), message);
    }
}
