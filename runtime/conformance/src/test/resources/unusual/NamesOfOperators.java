package unusual;

import static dev.fuseline.conformance.compiler.Seen.see;

import dev.fuseline.*;
import java.util.*;
import java.util.function.*;

@Pipeline class NamedLikeTheTask {
    static final String EXPECTED = "1";
    static class Memory { int n; }
    @Source @EventTime List<Long> read() { return List.of(1L); }
    @Transform long process(long batch) { return batch; }
    @Transform long open(long context) { return context; }
    @Transform void flush(long time, LongConsumer close) { close.accept(time); }
    @Transform long context(long e) { return e; }
    @Transform long pipelines(long pipelines, @Timestamp long record) { return pipelines; }
    @Transform @KeyBy long failed(long key, @Key long slot, @State Memory context, @State Memory time, KeyContext observed) { return key; }
    @Transform long observed(long i, @Count long value, @Sum long batch) { return i; }
    @Transform @KeyBy @Window(size = "1s") long accept(@Key long windows, @Count long slot, @Max long key, TimeWindow time) { return slot; }
    @Transform long java(long java) { return java; }
    @Transform void dev(long dev, Consumer<Long> unusual) { unusual.accept(dev); }
    @Transform long toString(long hashCode) { return hashCode; }
    @Transform long yield(long var) { return var; }
    @Sink void wait(Long edge) { see(edge); }
}

@Pipeline class NamedAlmostAlike {
    static final String EXPECTED = "1 | 1";
    @Source List<Integer> a() { return List.of(1); }
    @Transform int A(int n) { return n; }
    @Transform void a_(int n, IntConsumer out, IntConsumer b) { out.accept(n); b.accept(n); }
    @Transform(name = "class") int aB(int n) { return n; }
    @Transform(name = "_") int a_B(int n) { return n; }
    @Transform int $L(int $N) { return $N; }
    @Transform @KeyBy int größe(int größe) { return größe; }
    @Transform int NamedAlmostAlike(int n) { return n; }
    @Transform(name = "2nd step") @KeyBy int second(int n, @Count long seen) { return n; }
    @Transform(name = "2nd-step") int third(int n) { return n; }
    @Transform int Integer(int n) { return n; }
    @Sink(name = "null", from = {"Integer", "a_.b"}) void keep(int n) { see(n); }
}

@Pipeline @SlotGroup("a */ b") class GroupsOfAnyText {
    static final String EXPECTED = "1";
    @Source List<Integer> numbers() { return List.of(1); }
    @Transform @SlotGroup("line\nbreak \\u000a \"$L\" \\") int same(int n) { return n; }
    @Sink @SlotGroup("<b>&|=") void keep(int n) { see(n); }
}
