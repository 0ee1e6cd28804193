package dev.fuseline.conformance.engine;

import dev.fuseline.io.Chunk;
import dev.fuseline.io.Input;
import dev.fuseline.io.Split;
import java.util.List;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The numbers below a total, dealt out to several sequences that can be read again. A test can keep the later ones
 * back, so that a job idles at a known place.
 */
final class Shards<T> implements Input<T> {
    private final int shards;
    private final long total;
    private final Function<Long, T> record;
    private final AtomicLongArray available;

    private Shards(int shards, long total, Function<Long, T> record) {
        this.record = record;
        this.shards = shards;
        this.total = total;
        this.available = new AtomicLongArray(shards);
        upTo(total);
    }

    static Shards<Long> numbers(int shards, long total) {
        return new Shards<>(shards, total, number -> number);
    }

    static Shards<String> text(int shards, long total) {
        return new Shards<>(shards, total, String::valueOf);
    }

    /** Lets every sequence give the numbers below {@code limit}, and no more for now. */
    Shards<T> upTo(long limit) {
        for (int shard = 0; shard < shards; shard++) {
            upTo(shard, limit);
        }
        return this;
    }

    Shards<T> upTo(int shard, long limit) {
        available.set(shard, limit);
        return this;
    }

    @Override
    public List<Split> splits(Context<T> context) {
        return IntStream.range(0, shards)
                .mapToObj(shard -> Split.of("shard-" + shard, shard, total))
                .toList();
    }

    @Override
    public Reader<T> open(Split split, Context<T> context) {
        return new Reader<>() {
            private long next = split.offset();

            @Override
            public Status read(Chunk<T> out) {
                long limit = Math.min(total, available.get((int) (next % shards)));
                for (; next < limit && !out.isFull(); next += shards) {
                    out.add(record.apply(next));
                }
                return next >= total ? Status.END : next >= limit ? Status.CAUGHT_UP : Status.MORE;
            }

            @Override
            public Split position() {
                return split.at(next);
            }
        };
    }

    @Override
    public boolean blocking() {
        return false;
    }

    @Override
    public String describe() {
        return shards + " shards";
    }
}
