package dev.fuseline.benchmarks.wide;

import static dev.fuseline.benchmarks.engines.FuselineJob.besideFlink;
import static dev.fuseline.benchmarks.harness.Engine.FLINK;
import static dev.fuseline.benchmarks.harness.Engine.FUSELINE;

import dev.fuseline.benchmarks.core.FlinkJobs;
import dev.fuseline.benchmarks.core.FuselineJobs;
import dev.fuseline.benchmarks.engines.FuselineJob;
import dev.fuseline.benchmarks.harness.Suite;
import dev.fuseline.benchmarks.harness.Workload;

/** Many kinds of key, record, state and graph, on Fuseline and Flink. */
public final class WideSuite {
    private WideSuite() {}

    public static Suite suite() {
        return Suite.of(
                "wide",
                besideFlink(
                        "string-keys", 2_000_000, n -> StringKeysJob.of(() -> new StringKeys(n)), StringKeys::onFlink),
                besideFlink("uuid-keys", 2_000_000, n -> UuidKeysJob.of(() -> new UuidKeys(n)), UuidKeys::onFlink),
                besideFlink(
                        "composite-keys",
                        2_000_000,
                        n -> CompositeKeysJob.of(() -> new CompositeKeys(n)),
                        CompositeKeys::onFlink),
                besideFlink(
                        "30-fields", 1_000_000, n -> WideRecordsJob.of(() -> new WideRecords(n)), WideRecords::onFlink),
                besideFlink(
                        "nested-lists",
                        1_000_000,
                        n -> NestedListsJob.of(() -> new NestedLists(n)),
                        NestedLists::onFlink),
                besideFlink(
                        "mutable-classes",
                        2_000_000,
                        n -> MutableClassesJob.of(() -> new MutableClasses(n)),
                        MutableClasses::onFlink),
                besideFlink(
                        "state-and-timers",
                        3_000_000,
                        n -> StateAndTimersJob.of(() -> new StateAndTimers(n)),
                        StateAndTimers::onFlink),
                besideFlink("ttl", 3_000_000, n -> TimeToLiveJob.of(() -> new TimeToLive(n)), TimeToLive::onFlink),
                besideFlink(
                        "in-time-order",
                        1_500_000,
                        n -> TimeOrderedJob.of(() -> new TimeOrdered(n)),
                        TimeOrdered::onFlink),
                besideFlink("top", 3_000_000, n -> TopOrdersJob.of(() -> new TopOrders(n)), TopOrders::onFlink),
                besideFlink(
                        "count-distinct",
                        3_000_000,
                        n -> DistinctCustomersJob.of(() -> new DistinctCustomers(n)),
                        DistinctCustomers::onFlink),
                besideFlink(
                        "accumulator",
                        3_000_000,
                        n -> CustomAccumulatorJob.of(() -> new CustomAccumulator(n)),
                        CustomAccumulator::onFlink),
                besideFlink(
                        "window-join", 1_000_000, n -> WindowJoinJob.of(() -> new WindowJoin(n)), WindowJoin::onFlink),
                besideFlink(
                        "interval-join",
                        1_000_000,
                        n -> IntervalJoinJob.of(() -> new IntervalJoin(n)),
                        IntervalJoin::onFlink),
                besideFlink(
                        "history-join",
                        2_000_000,
                        n -> HistoryJoinJob.of(() -> new HistoryJoin(n)),
                        HistoryJoin::onFlink),
                besideFlink("async-map", 1_000_000, n -> AsyncMapJob.of(() -> new AsyncMap(n)), AsyncMap::onFlink),
                besideFlink(
                        "30-operators", 3_000_000, n -> LongChainJob.of(() -> new LongChain(n)), LongChain::onFlink),
                besideFlink("fan-out", 5_000_000, n -> FanOutJob.of(() -> new FanOut(n)), FanOut::onFlink),
                Workload.of("unchained", 1_000_000)
                        .on(FUSELINE, FuselineJob.of(FuselineJobs::unchained))
                        .on(FLINK, FlinkJobs::unchained),
                Balances.workload("10-keys", 5_000_000, 10, 0),
                Balances.workload("hot-key", 5_000_000, Orders.CUSTOMERS, 90),
                Balances.ofDistinctAccounts("20-million-keys", 20_000_000)
                        .withJvmFlags("-Xms8g", "-Xmx8g", "-XX:+UseParallelGC")
                        .runs(1, 1));
    }
}
