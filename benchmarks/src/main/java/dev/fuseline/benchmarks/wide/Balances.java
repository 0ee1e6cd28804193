package dev.fuseline.benchmarks.wide;

import dev.fuseline.benchmarks.core.FlinkJobs;
import dev.fuseline.benchmarks.core.FuselineJobs;
import dev.fuseline.benchmarks.core.Payments;
import dev.fuseline.benchmarks.core.Payments.Payment;
import dev.fuseline.benchmarks.engines.FlinkJob;
import dev.fuseline.benchmarks.engines.FuselineJob;
import dev.fuseline.benchmarks.harness.Generator;
import dev.fuseline.benchmarks.harness.Workload;
import org.apache.flink.api.common.typeinfo.TypeInformation;

/** The running sum of the many keys workload, over other keys. */
final class Balances {
    private Balances() {}

    /** Spreads the payments as {@link Payments#among} does. */
    static Workload workload(String name, long records, int accounts, int hotPercent) {
        return FuselineJob.besideFlink(
                name,
                records,
                count -> FuselineJobs.balances(count, accounts, hotPercent),
                trial -> onFlink(new FlinkJob(trial), trial.records(), Payments.among(accounts, hotPercent))
                        .run());
    }

    /** Gives every payment an account of its own. */
    static Workload ofDistinctAccounts(String name, long records) {
        return workload(name, records, Payments.ALL_DISTINCT, 0);
    }

    static FlinkJob onFlink(FlinkJob job, long records, Generator<Payment> payments) {
        return FlinkJobs.balances(job, job.read(records, payments, null, TypeInformation.of(Payment.class)));
    }
}
