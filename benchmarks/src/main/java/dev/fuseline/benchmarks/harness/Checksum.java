package dev.fuseline.benchmarks.harness;

/** A count and an order-independent sum of hashed results. It belongs to one thread. */
public final class Checksum {
    private long count;
    private long sum;

    public void add(long value) {
        long mixed = (value + 1) * 0x9E3779B97F4A7C15L;
        sum += mixed ^ (mixed >>> 29);
        count++;
    }

    public void add(long first, long second) {
        add(first * 1_000_003 + second);
    }

    public void add(long first, long second, long third) {
        add(first * 1_000_003 + second, third);
    }

    long count() {
        return count;
    }

    long sum() {
        return sum;
    }
}
