package dev.fuseline.benchmarks.core;

import dev.fuseline.benchmarks.harness.Generator;

/** The sliding workload: 100,000 bids a second of event time, half on one auction and half on 10,000 others. */
public final class Bids {
    public static final long WINDOW_MILLIS = 10_000;
    public static final long SLIDE_MILLIS = 2_000;
    public static final int BIDS_PER_MILLI = 100;

    private static final int AUCTIONS = 10_000;

    public record Bid(long auction, long price, long time) {}

    private Bids() {}

    public static Bid at(long index) {
        long random = Generator.random(index);
        long isCold = random >>> 62;
        return new Bid(
                isCold * (1 + Generator.below(random, AUCTIONS)), (random >>> 32) & 0xFFFF, index / BIDS_PER_MILLI);
    }
}
