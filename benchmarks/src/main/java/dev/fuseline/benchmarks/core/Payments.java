package dev.fuseline.benchmarks.core;

import dev.fuseline.benchmarks.harness.Generator;

/** The many keys workload. An amount depends on its account alone, so the running sums do not depend on order. */
public final class Payments {
    public static final int ACCOUNTS = 4_000_000;

    public record Payment(long account, long amount) {}

    private Payments() {}

    public static Payment at(long index) {
        return to(Generator.below(Generator.random(index), ACCOUNTS));
    }

    /** Returns the payment to the account with this rank. Account numbers are sparse. */
    public static Payment to(long rank) {
        return new Payment(rank * 7919 + 13, (rank & 15) + 1);
    }
}
