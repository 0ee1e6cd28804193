package unusual;

import static dev.fuseline.conformance.compiler.Seen.see;

import dev.fuseline.*;
import java.util.*;
import java.util.function.*;

abstract class Tally<T, R> {
    static class Memory<V> { V last; }
    @Source abstract List<T> items();
    @Transform(from = "items") @KeyBy Optional<R> repeated(T item, @State Memory<T> memory) {
        boolean again = memory.last != null;
        memory.last = item;
        return again ? Optional.of(describe(item)) : Optional.empty();
    }
    abstract R describe(T item);
}

interface Printing<T> {
    @Sink(from = "repeated") default void print(T value) { see(value); }
    @OnFlush("print") default void flush() {}
}

@Pipeline class GenericFragments extends Tally<Integer, String> implements Printing<CharSequence> {
    static final String EXPECTED = "again 2";
    @Override List<Integer> items() { return List.of(1, 2, 2); }
    @Override String describe(Integer item) { return "again " + item; }
}

@Pipeline class OverridesAnOperator extends GenericFragments {
    static final String EXPECTED = "other 3";
    @Override @Source(name = "items") ArrayList<Integer> items() { return new ArrayList<>(List.of(3, 3)); }
    @Override String describe(Integer item) { return "" + item; }
    @Override public void print(CharSequence value) { see("other " + value); }
}

interface StaticFragment {
    @Source static List<String> words() { return List.of("a"); }
    @Transform(from = "words") static String loud(String word) { return word + "!"; }
    @OnOpen("loud") static void open() {}
}

@Pipeline record InheritsStaticMethods() implements StaticFragment {
    static final String EXPECTED = "a!";
    @Sink(from = "loud") void keep(String word) { see(word); }
}

@Pipeline class DeclaredFromTheSinkUp {
    static final String EXPECTED = "2";
    @Sink(from = "twice") void keep(int n) { see(n); }
    @Transform(from = "numbers") int twice(int n) { return 2 * n; }
    @Source List<Integer> numbers() { return List.of(1); }
}

class Outer {
    interface Middle {
        @Pipeline class Deep {
            static final String EXPECTED = "deep";
            @Source List<String> words() { return List.of("deep"); }
            @Sink @KeyBy void keep(String word) { see(word); }
        }
    }

    @Pipeline protected static class Deep {
        static final String EXPECTED = "shallow";
        @Source protected List<String> words() { return List.of("shallow"); }
        @Sink protected synchronized void keep(String word) { see(word); }
    }
}

@Pipeline record EveryOption(
        @Param boolean verbose, @Param(defaultValue = "1") byte e, @Param(defaultValue = "\\t") Character arguments,
        @Param(help = "a \"quoted\" $L\n*/ \\u000a") List<Thread.State> java, @Param(secret = true) String args,
        @Param(defaultValue = "") List<? extends Long> pipelines) {
    static final String EXPECTED = "x";
    EveryOption() { this(false, (byte) 1, 'x', List.of(), "", List.of()); }
    @Source List<Character> letters() { return List.of(arguments); }
    @Sink void keep(char letter) { see(letter); }
}
