package dev.fuseline.benchmarks.core;

import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Param;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.State;
import dev.fuseline.Subtask;
import dev.fuseline.Sum;
import dev.fuseline.Transform;
import dev.fuseline.benchmarks.core.Payments.Payment;
import dev.fuseline.benchmarks.engines.Cursor;
import dev.fuseline.benchmarks.engines.Measured;
import dev.fuseline.benchmarks.harness.Generator;
import java.util.function.Consumer;

/** The running sum of each account, emitted for every payment. */
@Pipeline
public class ManyKeysPipeline extends Measured {
    record Balance(long account, long total) {}

    private final transient Generator<Payment> generator;

    public ManyKeysPipeline(
            @Param long records,
            @Param(defaultValue = "" + Payments.ACCOUNTS) int accounts,
            @Param(defaultValue = "0") int hotPercent) {
        super(records);
        generator = Payments.among(accounts, hotPercent);
    }

    @Source
    boolean payments(Consumer<Payment> out, @State Cursor cursor, Subtask subtask) {
        return cursor.poll(records, generator, subtask, out);
    }

    @Transform
    @KeyBy("account")
    Balance balances(@Key long account, @Sum("amount") long total) {
        return new Balance(account, total);
    }

    @Sink
    void fold(Balance balance) {
        results.add(balance.account(), balance.total());
    }
}
