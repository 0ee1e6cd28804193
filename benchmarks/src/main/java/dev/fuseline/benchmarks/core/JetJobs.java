package dev.fuseline.benchmarks.core;

import static com.hazelcast.jet.aggregate.AggregateOperations.counting;

import com.hazelcast.jet.Traversers;
import com.hazelcast.jet.accumulator.LongAccumulator;
import com.hazelcast.jet.datamodel.KeyedWindowResult;
import com.hazelcast.jet.pipeline.BatchStage;
import com.hazelcast.jet.pipeline.WindowDefinition;
import dev.fuseline.benchmarks.core.Bids.Bid;
import dev.fuseline.benchmarks.core.Clicks.Click;
import dev.fuseline.benchmarks.core.Payments.Payment;
import dev.fuseline.benchmarks.engines.JetJob;
import dev.fuseline.benchmarks.harness.Checksum;
import dev.fuseline.benchmarks.harness.Trial;
import java.util.ArrayList;
import java.util.List;

/** The core workloads on Jet's Pipeline API. {@code rebalance()} makes Jet aggregate before it partitions. */
final class JetJobs {
    private record Tally(String word, long count) {}

    private JetJobs() {}

    static void chain(Trial trial) throws Exception {
        JetJob job = new JetJob(trial);
        job.run(
                job.read(Readings::at)
                        .map(Readings::calibrate)
                        .filter(Readings::isWorking)
                        .map(Readings::scale)
                        .filter(Readings::isSampled)
                        .map(Readings::anonymize),
                Readings::fold);
    }

    static void wordCount(Trial trial) throws Exception {
        JetJob job = new JetJob(trial).shufflingBy(String.class, word -> word);
        job.run(
                words(job)
                        .groupingKey(word -> word)
                        .mapStateful(
                                LongAccumulator::new,
                                (count, key, word) ->
                                        new Tally(word, count.add(1).get())),
                (sum, tally) -> sum.add(tally.word().hashCode(), tally.count()));
    }

    static void wordTotals(Trial trial) throws Exception {
        JetJob job = new JetJob(trial);
        job.run(
                words(job).rebalance().groupingKey(word -> word).aggregate(counting()),
                (sum, tally) -> sum.add(tally.getKey().hashCode(), tally.getValue()));
    }

    static void adCampaigns(Trial trial) throws Exception {
        JetJob job = new JetJob(trial);
        job.run(
                job.read(Ads::at)
                        .filter(Ads::isView)
                        .map(Ads::project)
                        .addTimestamps(Ads.View::time, 0)
                        .rebalance()
                        .groupingKey(Ads::campaign)
                        .window(WindowDefinition.tumbling(Ads.WINDOW_MILLIS))
                        .aggregate(counting()),
                JetJobs::fold);
    }

    static void manyKeys(Trial trial) throws Exception {
        JetJob job = new JetJob(trial).shufflingBy(Payment.class, Payment::account);
        job.run(
                job.read(Payments::at)
                        .groupingKey(Payment::account)
                        .mapStateful(
                                LongAccumulator::new,
                                (total, account, payment) -> new Payment(
                                        account, total.add(payment.amount()).get())),
                (sum, balance) -> sum.add(balance.account(), balance.amount()));
    }

    static void sliding(Trial trial) throws Exception {
        JetJob job = new JetJob(trial);
        job.run(
                job.read(Bids::at, Bid::time)
                        .groupingKey(Bid::auction)
                        .window(WindowDefinition.sliding(Bids.WINDOW_MILLIS, Bids.SLIDE_MILLIS))
                        .aggregate(counting()),
                JetJobs::fold);
    }

    static void gapWindows(Trial trial) throws Exception {
        JetJob job = new JetJob(trial).shufflingBy(Click.class, Click::user);
        job.run(
                job.read(Clicks::at, Click::time)
                        .groupingKey(Click::user)
                        .window(WindowDefinition.session(Clicks.GAP_MILLIS))
                        .aggregate(counting()),
                JetJobs::fold);
    }

    private static BatchStage<String> words(JetJob job) {
        return job.read(Text::line).flatMap(line -> {
            List<String> words = new ArrayList<>(16);
            Text.split(line, words::add);
            return Traversers.traverseIterable(words);
        });
    }

    private static void fold(Checksum checksum, KeyedWindowResult<Long, Long> window) {
        checksum.add(window.key(), window.start(), window.result());
    }
}
