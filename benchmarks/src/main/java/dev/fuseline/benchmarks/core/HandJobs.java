package dev.fuseline.benchmarks.core;

import dev.fuseline.benchmarks.core.Payments.Payment;
import dev.fuseline.benchmarks.core.Readings.Reading;
import dev.fuseline.benchmarks.hand.LongSums;
import dev.fuseline.benchmarks.hand.Rounds;
import dev.fuseline.benchmarks.hand.Rows;
import dev.fuseline.benchmarks.hand.Shuffle;
import dev.fuseline.benchmarks.hand.Tasks;
import dev.fuseline.benchmarks.hand.WordSums;
import dev.fuseline.benchmarks.harness.Checksum;
import dev.fuseline.benchmarks.harness.Meter;
import dev.fuseline.benchmarks.harness.Trial;
import java.util.function.Consumer;

/** The core workloads without event time, in plain Java written for the one job. */
final class HandJobs {
    private static final int RECORDS_PER_ROUND = 16_384;
    private static final int LINES_PER_ROUND = 1024;
    private static final int TOUCHED_AHEAD = 64;

    /** Keeps the JIT from dropping the reads that only warm the cache. */
    @SuppressWarnings("UnusedVariable")
    private static long touched;

    private HandJobs() {}

    static void chain(Trial trial) throws Exception {
        Rounds rounds = new Rounds(trial, RECORDS_PER_ROUND);
        Tasks.run(trial, subtask -> {
            Checksum results = new Checksum();
            for (long round = 0; round < rounds.count(); round++) {
                chain(rounds.first(round, subtask), rounds.step(), rounds.length(round, subtask), results);
            }
            Meter.finish(results);
        });
    }

    private static void chain(long first, int step, int length, Checksum results) {
        for (int offset = 0; offset < length; offset++) {
            Reading calibrated = Readings.calibrate(Readings.at(first + (long) offset * step));
            if (Readings.isWorking(calibrated)) {
                Reading scaled = Readings.scale(calibrated);
                if (Readings.isSampled(scaled)) {
                    Readings.fold(results, Readings.anonymize(scaled));
                }
            }
        }
    }

    static void wordCount(Trial trial) throws Exception {
        Rounds rounds = new Rounds(trial, LINES_PER_ROUND);
        Shuffle shuffle = new Shuffle(trial.parallelism());
        Tasks.Task split = sender -> {
            for (long round = 0; round < rounds.count(); round++) {
                Rows[] batches = shuffle.beginRound(sender);
                split(rounds, round, sender, word -> batches[shuffle.receiverOf(word.hashCode())].add(word));
                shuffle.send(sender, batches);
            }
        };
        Tasks.Task count = receiver -> {
            WordSums counts = new WordSums();
            Checksum results = new Checksum();
            for (long round = 0; round < rounds.count(); round++) {
                Rows[] batches = shuffle.receive(receiver);
                for (Rows batch : batches) {
                    countWords(batch, counts, results);
                }
                shuffle.endRound(receiver, batches);
            }
            Meter.finish(results);
        };
        Tasks.run(trial, split, count);
    }

    private static void countWords(Rows batch, WordSums counts, Checksum results) {
        for (int row = 0; row < batch.size; row++) {
            String word = batch.words[row];
            results.add(word.hashCode(), counts.add(word, 1));
        }
    }

    static void wordTotals(Trial trial) throws Exception {
        Rounds rounds = new Rounds(trial, LINES_PER_ROUND);
        Shuffle shuffle = new Shuffle(trial.parallelism());
        Tasks.Task countLocally = sender -> {
            WordSums counts = new WordSums();
            for (long round = 0; round < rounds.count(); round++) {
                split(rounds, round, sender, word -> counts.add(word, 1));
            }
            Rows[] batches = shuffle.beginRound(sender);
            counts.forEach((word, count) -> batches[shuffle.receiverOf(word.hashCode())].add(word, count));
            shuffle.send(sender, batches);
        };
        Tasks.Task combine = receiver -> {
            WordSums totals = new WordSums();
            for (Rows batch : shuffle.receive(receiver)) {
                for (int row = 0; row < batch.size; row++) {
                    totals.add(batch.words[row], batch.values[row]);
                }
            }
            Checksum results = new Checksum();
            totals.forEach((word, total) -> results.add(word.hashCode(), total));
            Meter.finish(results);
        };
        Tasks.run(trial, countLocally, combine);
    }

    private static void split(Rounds rounds, long round, int sender, Consumer<String> words) {
        long index = rounds.first(round, sender);
        for (int left = rounds.length(round, sender); left > 0; left--, index += rounds.step()) {
            Text.split(Text.line(index), words);
        }
    }

    static void manyKeys(Trial trial) throws Exception {
        Rounds rounds = new Rounds(trial, RECORDS_PER_ROUND);
        Shuffle shuffle = new Shuffle(trial.parallelism());
        Tasks.Task generate = sender -> {
            for (long round = 0; round < rounds.count(); round++) {
                Rows[] batches = shuffle.beginRound(sender);
                partitionPayments(rounds, round, sender, shuffle, batches);
                shuffle.send(sender, batches);
            }
        };
        Tasks.Task sum = receiver -> {
            LongSums balances = new LongSums();
            Checksum results = new Checksum();
            for (long round = 0; round < rounds.count(); round++) {
                Rows[] batches = shuffle.receive(receiver);
                for (Rows batch : batches) {
                    sumPayments(batch, balances, results);
                }
                shuffle.endRound(receiver, batches);
            }
            Meter.finish(results);
        };
        Tasks.run(trial, generate, sum);
    }

    private static void partitionPayments(Rounds rounds, long round, int sender, Shuffle shuffle, Rows[] batches) {
        long index = rounds.first(round, sender);
        for (int left = rounds.length(round, sender); left > 0; left--, index += rounds.step()) {
            Payment payment = Payments.at(index);
            batches[shuffle.receiverOf(payment.account())].add(payment.account(), payment.amount());
        }
    }

    private static void sumPayments(Rows batch, LongSums balances, Checksum results) {
        long[] accounts = batch.keys;
        long read = 0;
        for (int start = 0; start < batch.size; start += TOUCHED_AHEAD) {
            int end = Math.min(batch.size, start + TOUCHED_AHEAD);
            for (int row = start; row < end; row++) {
                read += balances.touch(accounts[row]);
            }
            for (int row = start; row < end; row++) {
                results.add(accounts[row], balances.add(accounts[row], batch.values[row]));
            }
        }
        touched = read;
    }
}
