package dev.fuseline.benchmarks.core;

import dev.fuseline.benchmarks.harness.Generator;

/** The many keys workload. An amount depends on its account alone, so the running sums do not depend on order. */
public final class Payments {
    public static final int ACCOUNTS = 4_000_000;

    /** As a number of accounts: a new one for every payment. */
    public static final int ALL_DISTINCT = 0;

    public record Payment(long account, long amount) {}

    private Payments() {}

    public static Payment at(long index) {
        return to(Generator.below(Generator.random(index), ACCOUNTS));
    }

    /** Returns payments of which this share goes to one hot account, and the rest evenly to all. */
    public static Generator<Payment> among(int accounts, int hotPercent) {
        if (accounts == ALL_DISTINCT) {
            return Payments::to;
        }
        if (hotPercent == 0) {
            return index -> to(Generator.below(Generator.random(index), accounts));
        }
        return index -> {
            long random = Generator.random(index);
            return to(Generator.below(random >>> 31, 100) < hotPercent ? 0 : Generator.below(random, accounts));
        };
    }

    /** Returns the payment to the account with this rank. Account numbers are sparse. */
    public static Payment to(long rank) {
        return new Payment(rank * 7919 + 13, (rank & 15) + 1);
    }
}
