package dev.fuseline.benchmarks.wide;

import dev.fuseline.Count;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Pipeline;
import dev.fuseline.Transform;
import dev.fuseline.benchmarks.engines.FlinkCounts;
import dev.fuseline.benchmarks.engines.FlinkJob;
import dev.fuseline.benchmarks.engines.FlinkRunningSum;
import dev.fuseline.benchmarks.harness.Generator;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.benchmarks.wide.Orders.Order;
import java.util.UUID;
import org.apache.flink.api.java.tuple.Tuple2;

/** A running count for each of 100,000 UUIDs. */
@Pipeline
class UuidKeys extends OrderCase {
    UuidKeys(long records) {
        super(records);
    }

    private static UUID account(Order order) {
        return new UUID(Generator.random(order.customer()), Generator.random(~order.customer()));
    }

    @Transform(from = "orders")
    UUID accounts(Order order) {
        return account(order);
    }

    @Transform
    @KeyBy
    Result results(@Key UUID account, @Count long orders) {
        return new Result(account.getMostSignificantBits(), account.getLeastSignificantBits(), orders);
    }

    /** Flink would give a UUID to Kryo, so its two halves travel instead. */
    static void onFlink(Trial trial) throws Exception {
        FlinkJob job = new FlinkJob(trial);
        var accounts = Orders.onFlink(job)
                .map(order -> halves(account(order)), FlinkCounts.PAIR)
                .keyBy(account -> account, FlinkCounts.PAIR);
        job.run(FlinkRunningSum.of(accounts, account -> 1), (sum, row) -> sum.add(row.f0.f0, row.f0.f1, row.f1));
    }

    private static Tuple2<Long, Long> halves(UUID id) {
        return Tuple2.of(id.getMostSignificantBits(), id.getLeastSignificantBits());
    }
}
