package unusual;

import static dev.fuseline.conformance.compiler.Seen.see;

import dev.fuseline.*;
import dev.fuseline.io.*;
import java.io.*;
import java.math.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.stream.*;

@interface Nullable {}

@Pipeline class EveryPrimitive {
    static final String EXPECTED = "98.0";
    @Source IntStream ints() { return IntStream.of(97); }
    @Transform byte toByte(Integer n) { return (byte) (n + 1); }
    @Transform Short toShort(byte n) { return (short) n; }
    @Transform char toChar(short n) { return (char) n; }
    @Transform float toFloat(Character c) { return c; }
    @Transform void toDouble(float n, DoubleConsumer out) { out.accept(n); }
    @Transform void toLong(Double n, LongConsumer out) { out.accept(n.longValue()); }
    @Transform void toInt(Number n, IntConsumer out) { out.accept(n.intValue()); }
    @Transform Boolean is98(int n) { return n == 98; }
    @Transform boolean isTrue(boolean truth) { return truth; }
    @Transform double back(Boolean truth) { return 98; }
    @Sink void keep(Object any) { see(any); }
}

@Pipeline class EveryKindOfSource {
    static final String EXPECTED = "1 | 2 | 3 | 4 | 5 | 6";
    static class Position { boolean done; }
    @Source Input<Long> connector() { return Inputs.range(1, 2); }
    @Source Set<? extends Long> iterable() { return Set.of(2L); }
    @Source static LongStream longs() { return LongStream.of(3); }
    @Source Stream<Long> stream(Subtask subtask, Metrics metrics) throws IOException { return Stream.of(4L); }
    @Source @Parallelism(1) boolean polled(LongConsumer out, Consumer<? super Long> more, @State Position position) {
        out.accept(5);
        more.accept(6L);
        return false;
    }
    @Sink(from = {"connector", "iterable", "longs", "stream", "polled", "polled.more"}) void keep(long n) { see(n); }
}

@Pipeline class MayEmitNothing {
    static final String EXPECTED = "5";
    @Source List<Integer> numbers() { return List.of(1, 2, 3, 4, 5); }
    @Transform @Nullable Integer not1(int n) { return n == 1 ? null : n; }
    @Transform Optional<? extends Integer> not2(int n) { return n == 2 ? Optional.empty() : Optional.of(n); }
    @Transform CompletableFuture<Optional<Integer>> not3(int n) { return CompletableFuture.completedFuture(Optional.of(n).filter(m -> m != 3)); }
    @Transform @Nullable CompletionStage<Integer> not4(int n) { return CompletableFuture.completedFuture(n == 4 ? null : n); }
    @Sink void keep(int n) { see(n); }
}

@Pipeline class SideOutputsBesideReturns {
    static final String EXPECTED = "4 | long:2 | odd:1 | odd:3";
    @Source List<Integer> numbers() { return List.of(1, 2, 3); }
    @Transform boolean even(Consumer<String> odd, int n) {
        if (n % 2 == 1) { odd.accept("odd:" + n); }
        return n % 2 == 0;
    }
    @Transform int twice(int n, LongConsumer wide) { wide.accept(n); return 2 * n; }
    @Transform(from = "twice.wide") String show(long n) { return "long:" + n; }
    @Sink(from = {"twice", "even.odd", "show"}) void keep(Object any) { see(any); }
}

@Pipeline class OverloadsThatAreNoOperators {
    static final String EXPECTED = "boxed 1 as Object";
    @Source IntStream numbers() { return IntStream.of(1); }
    @Transform String show(Integer n) { return "boxed " + n; }
    String show(int n) { return "wrong"; }
    String show(long n) { return "wrong"; }
    @Sink void keep(Object any) { see(any + " as Object"); }
    void keep(String text) { see("wrong"); }
}

@Pipeline class OverloadsBesideAggregates {
    static final String EXPECTED = "a 2";
    @Source List<String> words() { return List.of("a", "a"); }
    @Sink @KeyBy @Window(untilEnd = true) void keep(@Key CharSequence word, @Count Long n) { see(word + " " + n); }
    void keep(String word, long n) { see("wrong"); }
}

@Pipeline class TwoInputsOfRelatedTypes {
    static final String EXPECTED = "any b | text a";
    @Source List<String> first() { return List.of("a"); }
    @Source List<String> second() { return List.of("b"); }
    @Sink(from = "first") void both(String text) { see("text " + text); }
    @Sink(from = "second") void both(Object any) { see("any " + any); }
}

@Pipeline class TwoMethodsJoinedByName {
    static final String EXPECTED = "1 | 2 | 3";
    @Source List<Long> numbers() { return List.of(1L, 2L); }
    @Transform(name = "both", from = "numbers") boolean small(long n) { return n == 1; }
    @Transform(name = "both", from = "numbers") void next(long n, Consumer<Long> out) { out.accept(n + 1); }
    @Sink void keep(long n) { see(n); }
}

@Pipeline class ThrowsAnything {
    static final String EXPECTED = "0 | closed | opened";
    ThrowsAnything() throws Throwable {}
    @Source Input<Long> numbers() throws Throwable { return Inputs.range(0, 1); }
    @Transform CompletionStage<Long> later(long n) throws Throwable { return CompletableFuture.completedFuture(n); }
    @Transform void same(long n, LongConsumer out) throws Throwable { out.accept(n); }
    @Sink @Parallelism(1) void keep(long n) throws IOException, InterruptedException { see(n); }
    @OnOpen("keep") static int open(Metrics metrics, Subtask subtask) throws Throwable { see("opened"); return 0; }
    @OnClose("keep") void close() throws Exception { see("closed"); }
}

@Pipeline class ArraysAndVarargs {
    static final String EXPECTED = "[[1, 2]]";
    @Source List<String> lines() { return List.of("1 2"); }
    @Transform String[] split(String line) { return line.split(" "); }
    @Transform int[] parse(String... parts) { return Stream.of(parts).mapToInt(Integer::parseInt).toArray(); }
    @Transform int[][] nest(int[] row) { return new int[][] {row}; }
    @Sink void keep(Object... rows) { see(Arrays.deepToString(rows)); }
}

@Pipeline class CollectionsAsRecords {
    static final String EXPECTED = "{a=[1]}";
    @Source List<List<Integer>> lists() { return List.of(List.of(1)); }
    @Transform Map<String, List<Integer>> name(List<? extends Integer> list) { return Map.of("a", new ArrayList<>(list)); }
    @Transform boolean any(Map<?, ?> map) { return true; }
    @Sink void keep(Map<String, List<Integer>> map) { see(map); }
}

@Pipeline class SealedUnion {
    static final String EXPECTED = "a 2";
    sealed interface Event { String user(); }
    record Login(String user) implements Event {}
    record Logout(String user, int minutes) implements Event {}
    @Source List<Login> logins() { return List.of(new Login("a")); }
    @Source List<Logout> logouts() { return List.of(new Logout("a", 3)); }
    @Transform(from = {"logins", "logouts"}) boolean all(Event event) { return true; }
    @Sink @KeyBy("user") @Window(untilEnd = true) void keep(@Key String user, @Count int n) { see(user + " " + n); }
}

@Pipeline class UnionStraightIntoKey {
    static final String EXPECTED = "a 1 | a 2";
    sealed interface Event { String user(); }
    record Login(String user) implements Event {}
    record Logout(String user, int minutes) implements Event {}
    @Source List<Login> logins() { return List.of(new Login("a")); }
    @Source List<Logout> logouts() { return List.of(new Logout("a", 3)); }
    @Sink(from = {"logins", "logouts"}) @KeyBy("user") void keep(Event event, @Count int n) { see(event.user() + " " + n); }
}

@Pipeline class GenericRecords {
    static final String EXPECTED = "Pair[left=a, right=1] [Pair[left=Pair[left=a, right=1], right=[2]]]";
    record Pair<A, B>(A left, B right) {}
    @Source List<Pair<Pair<String, Integer>, List<Long>>> pairs() { return List.of(new Pair<>(new Pair<>("a", 1), List.of(2L))); }
    @Sink @KeyBy("left") @Window(untilEnd = true)
    void keep(@Key Pair<String, Integer> key, @Records List<Pair<Pair<String, Integer>, List<Long>>> all) { see(key + " " + all); }
}

@Pipeline class KeysOfManyTypes {
    static final String EXPECTED = "true x 1 2 1.5 2.5 MONDAY 2020-01-02 1.10 7 x2";
    record Inner(int n) {}
    record Row(boolean z, char c, byte b, Short s, float f, Double d, DayOfWeek day, LocalDate date, BigDecimal sum, Inner inner) {}
    @Source Stream<Row> rows() {
        return Stream.generate(() -> new Row(true, 'x', (byte) 1, (short) 2, 1.5f, 2.5, DayOfWeek.MONDAY, LocalDate.of(2020, 1, 2), new BigDecimal("1.10"), new Inner(7))).limit(2);
    }
    @Sink @KeyBy({"z", "c", "b", "s", "f", "d", "day", "date", "sum", "inner.n"}) @Window(count = 2)
    void keep(@Key Boolean z, @Key char c, @Key long b, @Key short s, @Key double f, @Key double d, @Key DayOfWeek day, @Key Object date, @Key BigDecimal sum, @Key int n, @Count long count) {
        see(z + " " + c + " " + b + " " + s + " " + f + " " + d + " " + day + " " + date + " " + sum + " " + n + " x" + count);
    }
}

@Pipeline class NarrowKeys {
    static final String EXPECTED = "1.5 1 | 3 1 | MONDAY 1 | a 1 | true 1 | true a 3 1";
    record Row(boolean z, char c, byte b, float f, DayOfWeek day) {}
    @Source List<Row> rows() { return List.of(new Row(true, 'a', (byte) 3, 1.5f, DayOfWeek.MONDAY)); }
    @Sink(from = "rows") @KeyBy("z") void byZ(@Key boolean z, @Count long n) { see(z + " " + n); }
    @Sink(from = "rows") @KeyBy("c") void byC(@Key Character c, @Count long n) { see(c + " " + n); }
    @Sink(from = "rows") @KeyBy("b") @Window(untilEnd = true) void byB(@Key Object b, @Count long n) { see(b + " " + n); }
    @Sink(from = "rows") @KeyBy("f") @Window(untilEnd = true) void byF(@Key Float f, @Count long n) { see(f + " " + n); }
    @Sink(from = "rows") @KeyBy("day") @Window(untilEnd = true) void byDay(@Key Enum<?> day, @Count long n) { see(day + " " + n); }
    @Sink(from = "rows") @KeyBy({"z", "c", "b"}) @Window(untilEnd = true)
    void byAll(@Key boolean z, @Key char c, @Key byte b, @Count long n) { see(z + " " + c + " " + b + " " + n); }
}

@Pipeline class AggregatesOfManyTypes {
    static final String EXPECTED = "3 3.0 4.0 3.5 1.75 3 a b false true 1970-01-01T00:00:01Z 1.5 2 1 2 null 1 7 1.5";
    record Row(byte b, Float f, BigDecimal money, BigInteger big, char c, String text, boolean z, Instant at, Long absent, Inner inner) {}
    record Inner(int n) {}
    @Source List<Row> rows() {
        return List.of(
                new Row((byte) 1, 1.5f, new BigDecimal("1.5"), BigInteger.ONE, 'a', "a", true, Instant.ofEpochSecond(1), null, null),
                new Row((byte) 2, 2.5f, new BigDecimal("2"), BigInteger.TWO, 'b', "b", false, Instant.ofEpochSecond(2), null, new Inner(7)));
    }
    @Sink @Window(untilEnd = true) void keep(
            @Sum("b") int bytes, @Sum("b") Double wide, @Sum("f") double floats, @Sum("money") BigDecimal money,
            @Mean("money") Double meanMoney, @Sum("big") BigInteger big, @Min("c") char c, @Max("text") CharSequence text,
            @Min("z") boolean all, @Max("z") Boolean any, @Min("at") Instant first, @Min("f") double least,
            @CountDistinct("money") int kinds, @Count("inner.n") long inners, @Max("b") Number most,
            @Max("absent") Long absent, @CountDistinct("inner") Long distinct, @Sum("inner.n") long nested, @Mean("big") double meanBig) {
        see(Stream.of(bytes, wide, floats, money, meanMoney, big, c, text, all, any, first, least, kinds, inners, most, absent, distinct, nested, meanBig)
                .map(String::valueOf).collect(Collectors.joining(" ")));
    }
}

@Pipeline class AggregatesOfBareValues {
    static final String EXPECTED = "[3.0, 2.0] 3 2.0 1.0 3 | [c] c 3";
    @Source DoubleStream numbers() { return DoubleStream.of(1, 3, 2); }
    @Sink @Window(untilEnd = true)
    void ofNumbers(@Top(n = 2) List<Double> top, @Records List<? extends Double> all, @Mean double mean, @Min Double least, @CountDistinct int n) {
        see(top + " " + all.size() + " " + mean + " " + least + " " + n);
    }
    @Source List<String> words() { return List.of("a", "c", "b"); }
    @Sink @Window(count = 3) void ofWords(@Top(n = 1) List<String> top, @Max String last, @CountDistinct long n) { see(top + " " + last + " " + n); }
}

@Pipeline class AccumulatorTravelsOn {
    static final String EXPECTED = "2";
    static class Bag<T> implements Accumulator<T, Bag<T>> {
        final List<T> items = new ArrayList<>();
        public void add(T item) { items.add(item); }
        public void merge(Bag<T> other) { items.addAll(other.items); }
    }
    @Source LongStream numbers() { return LongStream.of(1, 2); }
    @Transform @Window(untilEnd = true) Bag<Long> gather(Bag<Long> bag) { return bag; }
    @Sink void keep(Bag<Long> bag) { see(bag.items.size()); }
}

@Pipeline class MutableBeans {
    static final String EXPECTED = "a 3";
    public static class Sale {
        private String shop;
        public int amount;
        public String getShop() { return shop; }
        public void setShop(String shop) { this.shop = shop; }
    }
    private final transient Sale reused = new Sale();
    @Source List<Integer> amounts() { return List.of(1, 2); }
    @Transform Sale sale(int amount) { reused.setShop("a"); reused.amount = amount; return reused; }
    @Sink @KeyBy("shop") @Window(untilEnd = true)
    void keep(@Key String shop, @Records List<Sale> all) { see(shop + " " + all.stream().mapToInt(sale -> sale.amount).sum()); }
}

@Pipeline class KeyAloneAndFilters {
    static final String EXPECTED = "a | b | seen a | seen b";
    @Source List<String> words() { return List.of("a", "a", "b"); }
    @Transform @KeyBy boolean first(String word, @Count long n) { return n == 1; }
    @Sink @KeyBy void each(@Key String word) { see(word); }
    @Sink(from = "words") @KeyBy @Window(untilEnd = true) void distinct(@Key String word) { see("seen " + word); }
}

@Pipeline class TablesEverywhere {
    static final String EXPECTED = "1 1 | polled 3";
    @SideTable("") static Input<Long> small() { return Inputs.range(0, 3); }
    @Source @Parallelism(1) boolean polled(LongConsumer out, Map<Long, Long> small) { see("polled " + small.size()); out.accept(1); return false; }
    @Transform @KeyBy CompletionStage<Long> later(Map<Long, Long> small, @Key long n) { return CompletableFuture.completedFuture(small.get(n)); }
    @Sink @Window(untilEnd = true) void keep(@Max long n, Map<? extends Long, ? extends Long> small) { see(n + " " + small.get(n)); }
}

@Pipeline class DeprecatedAccessors {
    static final String EXPECTED = "0";
    static class Legacy {
        private int n;
        @Deprecated Legacy() {}
        @Deprecated int getN() { return n; }
        @Deprecated void setN(int n) { this.n = n; }
    }
    @Source List<Legacy> beans() { return List.of(new Legacy()); }
    @Sink @KeyBy("n") void keep(@Key int n, @State Legacy state) { see(n); }
}

@Pipeline class PrivateSubtypes {
    static final String EXPECTED = "a";
    private static class Words implements Iterable<String> {
        public Iterator<String> iterator() { return List.of("a").iterator(); }
    }
    private static class Answer extends CompletableFuture<String> {}
    @Source Words words() { return new Words(); }
    @Transform Answer later(String word) { Answer answer = new Answer(); answer.complete(word); return answer; }
    @Sink void keep(String word) { see(word); }
}

@Pipeline @SuppressWarnings("deprecation") class DeprecatedParts {
    static final String EXPECTED = "Old[n=1]";
    @Deprecated record Old(int n) {}
    @Source @Deprecated List<Old> olds() { return List.of(new Old(1)); }
    @Sink @KeyBy void keep(Old old) { see(old); }
}
