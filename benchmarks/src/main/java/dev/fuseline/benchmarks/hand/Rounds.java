package dev.fuseline.benchmarks.hand;

import dev.fuseline.benchmarks.harness.Trial;

/** Cuts the input's indexes into the rounds of a {@link Shuffle}. A sender reads every {@code step}th index. */
public record Rounds(long records, long recordsPerRound, int step) {
    public Rounds(Trial trial, long recordsPerRound) {
        this(trial.records(), recordsPerRound, trial.parallelism());
    }

    public long count() {
        return (records + recordsPerRound - 1) / recordsPerRound;
    }

    public long first(long round, int sender) {
        return round * recordsPerRound + sender;
    }

    /** Returns how many records the sender reads in this round. */
    public int length(long round, int sender) {
        long end = Math.min(records, (round + 1) * recordsPerRound);
        return (int) ((end - first(round, sender) + step - 1) / step);
    }
}
