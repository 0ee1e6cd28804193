package dev.fuseline.runtime.spi.time;

import dev.fuseline.runtime.spi.Memory;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Gives out entries in order of time, each a word and optionally an object. Adding and taking cost no comparisons. */
final class TimeQueue {
    // A radix heap in base 64 over unsigned times. An entry lies at the level of the highest digit in which its time
    // differs from `base`, in the bucket of that digit, so a bucket of level 0 holds a single time. When only higher
    // buckets are left, `base` moves to the start of the first and its entries spread over the levels below.
    // `base` never passes a limit that was asked for; an entry added behind it joins the bucket that is due first.
    private static final int DIGIT_BITS = 6;
    private static final int DIGITS = 1 << DIGIT_BITS;
    private static final int LEVELS = (Long.SIZE + DIGIT_BITS - 1) / DIGIT_BITS;
    private static final int LARGEST_SPARE = 1 << 16;

    /** Is shown the entries of a queue. */
    interface Visitor {
        void visit(long time, long word, @Nullable Object object);
    }

    private static final class Bucket {
        long[] pairs = {};

        @Nullable
        Object[] objects = {};

        int size;

        @Nullable
        Bucket nextSpare;
    }

    private final boolean holdsObjects;
    private final Memory memory;
    private final @Nullable Bucket[] buckets = new Bucket[LEVELS * DIGITS];
    private final @Nullable Bucket[] spares = new Bucket[LEVELS];
    private final long[] filledDigits = new long[LEVELS];
    private int filledLevels;
    private long base;
    private long size;

    /** The entry that was taken last. */
    long time;

    long word;

    @Nullable
    Object object;

    TimeQueue(boolean holdsObjects, Memory memory) {
        this.holdsObjects = holdsObjects;
        this.memory = memory;
    }

    long size() {
        return size;
    }

    void add(long entryTime, long entryWord, @Nullable Object entryObject) {
        size++;
        place(entryTime, entryWord, entryObject);
    }

    /** No entry is due before this time. It is exact after {@link #hasDue} said yes; the queue is not empty. */
    long earliest() {
        int level = Integer.numberOfTrailingZeros(filledLevels);
        int lowBits = level * DIGIT_BITS;
        long above = level == LEVELS - 1 ? 0 : base & (-1L << (lowBits + DIGIT_BITS));
        return (above | (long) Long.numberOfTrailingZeros(filledDigits[level]) << lowBits) ^ Long.MIN_VALUE;
    }

    /** Whether an entry's time is at most {@code limit}. */
    boolean hasDue(long limit) {
        while (filledLevels != 0) {
            long earliest = earliest();
            if (earliest > limit) {
                return false;
            }
            if ((filledLevels & 1) != 0) {
                return true;
            }
            base = earliest ^ Long.MIN_VALUE;
            spread(Integer.numberOfTrailingZeros(filledLevels));
        }
        return false;
    }

    /** Takes the first entry, after {@link #hasDue} said yes. */
    void take() {
        int digit = Long.numberOfTrailingZeros(filledDigits[0]);
        Bucket bucket = filled(digit);
        int last = --bucket.size;
        time = bucket.pairs[2 * last];
        word = bucket.pairs[2 * last + 1];
        if (holdsObjects) {
            object = bucket.objects[last];
            bucket.objects[last] = null;
        }
        size--;
        if (last == 0) {
            vacate(0, digit);
        }
    }

    void forEach(Visitor visitor) {
        for (Bucket bucket : buckets) {
            for (int i = 0; bucket != null && i < bucket.size; i++) {
                visitor.visit(bucket.pairs[2 * i], bucket.pairs[2 * i + 1], holdsObjects ? bucket.objects[i] : null);
            }
        }
    }

    void clear() {
        while (filledLevels != 0) {
            int level = Integer.numberOfTrailingZeros(filledLevels);
            vacate(level, Long.numberOfTrailingZeros(filledDigits[level]));
        }
        size = 0;
    }

    private void place(long entryTime, long entryWord, @Nullable Object entryObject) {
        long position = Math.max(entryTime, base ^ Long.MIN_VALUE) ^ Long.MIN_VALUE;
        int level = (Long.SIZE - 1 - Long.numberOfLeadingZeros((position ^ base) | 1)) / DIGIT_BITS;
        int digit = (int) (position >>> (level * DIGIT_BITS)) & (DIGITS - 1);
        Bucket bucket = buckets[level * DIGITS + digit];
        if (bucket == null) {
            bucket = occupy(level, digit);
        }
        int at = bucket.size++;
        if (2 * at == bucket.pairs.length) {
            resize(bucket, Math.max(4, 2 * at));
        }
        bucket.pairs[2 * at] = entryTime;
        bucket.pairs[2 * at + 1] = entryWord;
        if (holdsObjects) {
            bucket.objects[at] = entryObject;
        }
    }

    private void spread(int level) {
        int digit = Long.numberOfTrailingZeros(filledDigits[level]);
        Bucket bucket = filled(level * DIGITS + digit);
        for (int i = 0; i < bucket.size; i++) {
            place(bucket.pairs[2 * i], bucket.pairs[2 * i + 1], holdsObjects ? bucket.objects[i] : null);
        }
        vacate(level, digit);
    }

    @SuppressWarnings("NullAway") // The bitmaps say which buckets exist.
    private Bucket filled(int index) {
        return buckets[index];
    }

    private Bucket occupy(int level, int digit) {
        Bucket bucket = spares[level];
        if (bucket == null) {
            bucket = new Bucket();
        }
        spares[level] = bucket.nextSpare;
        buckets[level * DIGITS + digit] = bucket;
        filledDigits[level] |= 1L << digit;
        filledLevels |= 1 << level;
        return bucket;
    }

    private void vacate(int level, int digit) {
        Bucket bucket = filled(level * DIGITS + digit);
        if (holdsObjects) {
            Arrays.fill(bucket.objects, 0, bucket.size, null);
        }
        bucket.size = 0;
        if (bucket.pairs.length > 2 * LARGEST_SPARE) {
            resize(bucket, 0);
        }
        bucket.nextSpare = spares[level];
        spares[level] = bucket;
        buckets[level * DIGITS + digit] = null;
        filledDigits[level] &= ~(1L << digit);
        if (filledDigits[level] == 0) {
            filledLevels &= ~(1 << level);
        }
    }

    private void resize(Bucket bucket, int capacity) {
        long bytesPerEntry = 2L * Long.BYTES + (holdsObjects ? Integer.BYTES : 0);
        memory.adjust((capacity - bucket.pairs.length / 2) * bytesPerEntry);
        bucket.pairs = Arrays.copyOf(bucket.pairs, 2 * capacity);
        if (holdsObjects) {
            bucket.objects = Arrays.copyOf(bucket.objects, capacity);
        }
    }
}
