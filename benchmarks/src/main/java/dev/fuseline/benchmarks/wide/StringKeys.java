package dev.fuseline.benchmarks.wide;

import dev.fuseline.Count;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Pipeline;
import dev.fuseline.Transform;
import dev.fuseline.benchmarks.engines.FlinkJob;
import dev.fuseline.benchmarks.engines.FlinkRunningSum;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.benchmarks.wide.Orders.Order;
import org.apache.flink.api.common.typeinfo.Types;

/** A running count for each of 100,000 strings, made afresh for every record. */
@Pipeline
class StringKeys extends OrderCase {
    StringKeys(long records) {
        super(records);
    }

    private static String account(Order order) {
        return "customer-" + order.customer();
    }

    @Transform(from = "orders")
    String accounts(Order order) {
        return account(order);
    }

    @Transform
    @KeyBy
    Result results(@Key String account, @Count long orders) {
        return new Result(account.hashCode(), orders, 0);
    }

    static void onFlink(Trial trial) throws Exception {
        FlinkJob job = new FlinkJob(trial);
        var accounts = Orders.onFlink(job).map(StringKeys::account).keyBy(account -> account, Types.STRING);
        job.run(FlinkRunningSum.of(accounts, account -> 1), (sum, row) -> sum.add(row.f0.hashCode(), row.f1, 0));
    }
}
