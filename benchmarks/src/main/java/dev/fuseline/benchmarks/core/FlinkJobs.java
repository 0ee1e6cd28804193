package dev.fuseline.benchmarks.core;

import dev.fuseline.benchmarks.core.Ads.AdEvent;
import dev.fuseline.benchmarks.core.Bids.Bid;
import dev.fuseline.benchmarks.core.Clicks.Click;
import dev.fuseline.benchmarks.core.Payments.Payment;
import dev.fuseline.benchmarks.core.Readings.Reading;
import dev.fuseline.benchmarks.engines.FlinkAggregate;
import dev.fuseline.benchmarks.engines.FlinkCounts;
import dev.fuseline.benchmarks.engines.FlinkJob;
import dev.fuseline.benchmarks.engines.FlinkRunningSum;
import dev.fuseline.benchmarks.harness.Trial;
import java.util.Map;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.util.Collector;

/** The core workloads on Flink's DataStream API. Only the fields that a keyed step needs cross a shuffle. */
public final class FlinkJobs {
    private FlinkJobs() {}

    public static void chain(Trial trial) throws Exception {
        chain(new FlinkJob(trial));
    }

    public static void unchained(Trial trial) throws Exception {
        chain(new FlinkJob(trial, Map.of("pipeline.operator-chaining.enabled", "false")));
    }

    private static void chain(FlinkJob job) throws Exception {
        job.run(
                job.read(Readings::at, TypeInformation.of(Reading.class))
                        .map(Readings::calibrate)
                        .filter(Readings::isWorking)
                        .map(Readings::scale)
                        .filter(Readings::isSampled)
                        .map(Readings::anonymize),
                Readings::fold);
    }

    public static void wordCount(Trial trial) throws Exception {
        FlinkJob job = new FlinkJob(trial);
        job.run(FlinkRunningSum.of(words(job), word -> 1), (sum, tally) -> sum.add(tally.f0.hashCode(), tally.f1));
    }

    public static void wordTotals(Trial trial) throws Exception {
        FlinkJob job = new FlinkJob(trial);
        job.run(
                FlinkAggregate.<String>count().untilEnd(words(job)),
                (sum, tally) -> sum.add(tally.f0.hashCode(), tally.f1[0]));
    }

    public static void adCampaigns(Trial trial) throws Exception {
        FlinkJob job = new FlinkJob(trial);
        DataStream<Long> campaigns = job.read(Ads::at, AdEvent::time, TypeInformation.of(AdEvent.class))
                .filter(Ads::isView)
                .map(Ads::project)
                .map(Ads::campaign, Types.LONG);
        job.run(FlinkCounts.tumbling(campaigns, Ads.WINDOW_MILLIS), FlinkCounts::fold);
    }

    public static void manyKeys(Trial trial) throws Exception {
        FlinkJob job = new FlinkJob(trial);
        balances(job, job.read(Payments::at, TypeInformation.of(Payment.class))).run();
    }

    /** Adds the running sum of each account, and its sink, to the job. */
    public static FlinkJob balances(FlinkJob job, DataStream<Payment> payments) {
        KeyedStream<Tuple2<Long, Long>, Long> byAccount = payments.map(
                        payment -> Tuple2.of(payment.account(), payment.amount()), FlinkCounts.PAIR)
                .keyBy(payment -> payment.f0, Types.LONG);
        return job.fold(
                FlinkRunningSum.of(byAccount, payment -> payment.f1),
                (sum, balance) -> sum.add(balance.f0, balance.f1));
    }

    public static void sliding(Trial trial) throws Exception {
        FlinkJob job = new FlinkJob(trial);
        DataStream<Long> auctions =
                job.read(Bids::at, Bid::time, TypeInformation.of(Bid.class)).map(Bid::auction, Types.LONG);
        job.run(FlinkCounts.sliding(auctions, Bids.WINDOW_MILLIS, Bids.SLIDE_MILLIS), FlinkCounts::fold);
    }

    public static void gapWindows(Trial trial) throws Exception {
        FlinkJob job = new FlinkJob(trial);
        DataStream<Long> users = job.read(Clicks::at, Click::time, TypeInformation.of(Click.class))
                .map(Click::user, Types.LONG);
        job.run(FlinkCounts.sessions(users, Clicks.GAP_MILLIS), FlinkCounts::fold);
    }

    private static KeyedStream<String, String> words(FlinkJob job) {
        return job.read(Text::line, Types.STRING)
                .flatMap((String line, Collector<String> out) -> Text.split(line, out::collect), Types.STRING)
                .keyBy(word -> word, Types.STRING);
    }
}
