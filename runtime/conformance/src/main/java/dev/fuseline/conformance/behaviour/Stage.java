package dev.fuseline.conformance.behaviour;

import dev.fuseline.io.Chunk;
import dev.fuseline.io.Input;
import dev.fuseline.io.Split;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a pipeline of the suite reads from and writes to. The test decides how much of the input exists so far and when
 * reading fails; the output shows only what was committed.
 */
final class Stage {
    private final AtomicBoolean crashPending = new AtomicBoolean();
    private final AtomicInteger crashes = new AtomicInteger();
    private final Ledger ledger = new Ledger();
    private volatile int availablePercent = 100;
    private volatile int crashPercent;

    Input<Event> events(long seed) {
        return input(Event.sequences(seed));
    }

    <T> Input<T> input(List<List<T>> sequences) {
        return new Sequences<>(sequences);
    }

    Ledger results() {
        return ledger;
    }

    /** Lets readers go this far into each sequence. Below 100 the input does not end. */
    void release(int percent) {
        availablePercent = percent;
    }

    /** Makes the first reader that gets this far fail, once. */
    void crashAt(int percent) {
        crashPercent = percent;
        crashPending.set(true);
    }

    int crashes() {
        return crashes.get();
    }

    /** A result as the suite compares it. */
    static String row(@Nullable Object... cells) {
        return Arrays.stream(cells).map(String::valueOf).collect(Collectors.joining(" "));
    }

    private final class Sequences<T> implements Input<T> {
        // Small, so that watermarks move and barriers fall between many pairs of records.
        private static final int RECORDS_PER_READ = 16;

        private final List<List<T>> sequences;

        Sequences(List<List<T>> sequences) {
            this.sequences = sequences;
        }

        @Override
        public List<Split> splits(Context<T> context) {
            return IntStream.range(0, sequences.size())
                    .mapToObj(
                            i -> Split.of(String.valueOf(i), 0, sequences.get(i).size()))
                    .toList();
        }

        @Override
        public boolean blocking() {
            return false;
        }

        @Override
        public Reader<T> open(Split split, Context<T> context) {
            List<T> records = sequences.get(Integer.parseInt(split.sequence()));
            return new Reader<>() {
                private int next = (int) split.offset();

                @Override
                public Status read(Chunk<T> out) throws IOException {
                    if (next * 100 >= records.size() * crashPercent && crashPending.getAndSet(false)) {
                        crashes.incrementAndGet();
                        throw new IOException("the test's planned crash");
                    }
                    int percent = availablePercent;
                    int available = records.size() * percent / 100;
                    for (int i = 0; i < RECORDS_PER_READ && next < available && !out.isFull(); i++) {
                        out.add(records.get(next++));
                    }
                    if (next < available) {
                        return Status.MORE;
                    }
                    return percent == 100 ? Status.END : Status.CAUGHT_UP;
                }

                @Override
                public Split position() {
                    return split.at(next);
                }
            };
        }
    }
}
