package dev.fuseline.io;

import java.util.ArrayList;
import java.util.List;

/** Consecutive numbers. A split's offset is the next of them. */
final class RangeInput implements Input<Long> {
    private static final int SPLITS_PER_SUBTASK = 8;

    private final long from;
    private final long to;

    RangeInput(long from, long to) {
        this.from = from;
        this.to = to;
    }

    @Override
    public List<Split> splits(Context<Long> context) {
        // The length may not fit a signed long. Spare splits let a resumed job spread over more subtasks.
        long length = to - from;
        int wanted = context.ordered() ? 1 : context.parallelism() * (context.checkpointing() ? SPLITS_PER_SUBTASK : 1);
        int count = length >= 0 && length < wanted ? (int) Math.max(1, length) : wanted;
        long each = Long.divideUnsigned(length, count);
        long longer = length - each * count;
        List<Split> splits = new ArrayList<>();
        long start = from;
        for (int i = 0; i < count; i++) {
            long end = start + each + (i < longer ? 1 : 0);
            splits.add(Split.of(describe(), start, end));
            start = end;
        }
        return splits;
    }

    @Override
    public Reader<Long> open(Split split, Context<Long> context) {
        return new Reader<>() {
            private long next = split.offset();

            @Override
            public Status read(Chunk<Long> out) {
                long left = split.end() - next;
                int count = left >= 0 && left < out.room() ? (int) left : out.room();
                out.addRange(next, count);
                next += count;
                return next == split.end() ? Status.END : Status.MORE;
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
        return "range(" + from + ", " + to + ")";
    }
}
