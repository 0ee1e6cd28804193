package dev.fuseline.benchmarks.core;

import dev.fuseline.benchmarks.core.Ads.AdEvent;
import dev.fuseline.benchmarks.core.Clicks.Click;
import dev.fuseline.benchmarks.hand.LongSums;
import dev.fuseline.benchmarks.hand.Rounds;
import dev.fuseline.benchmarks.hand.Rows;
import dev.fuseline.benchmarks.hand.Sessions;
import dev.fuseline.benchmarks.hand.Shuffle;
import dev.fuseline.benchmarks.hand.Tasks;
import dev.fuseline.benchmarks.harness.Checksum;
import dev.fuseline.benchmarks.harness.Meter;
import dev.fuseline.benchmarks.harness.Trial;
import java.util.ArrayDeque;

/**
 * The windowed core workloads in plain Java written for the one job. They lean on what a general engine cannot know:
 * the input is in time order and arrives at a fixed rate, so a range of indexes is a range of time.
 */
final class HandWindowJobs {
    private static final int RECORDS_PER_CALL = 4096;
    private static final int CLICKS_PER_ROUND = 16_384;

    /** Counts the keys of {@code length} records, starting at an index. */
    @FunctionalInterface
    private interface Counter {
        void count(long first, int step, int length, LongSums counts);
    }

    private HandWindowJobs() {}

    static void adCampaigns(Trial trial) throws Exception {
        Rounds windows = new Rounds(trial, Ads.WINDOW_MILLIS * Ads.EVENTS_PER_MILLI);
        Shuffle shuffle = new Shuffle(trial.parallelism());
        Tasks.Task combine = receiver -> {
            LongSums totals = new LongSums();
            Checksum results = new Checksum();
            for (long window = 0; window < windows.count(); window++) {
                Rows[] batches = shuffle.receive(receiver);
                for (Rows batch : batches) {
                    addAll(batch, 1, totals);
                }
                shuffle.endRound(receiver, batches);
                emit(totals, window * Ads.WINDOW_MILLIS, results);
                totals.clear();
            }
            Meter.finish(results);
        };
        Tasks.run(trial, countLocally(windows, shuffle, HandWindowJobs::countViews), combine);
    }

    private static void countViews(long first, int step, int length, LongSums counts) {
        for (int offset = 0; offset < length; offset++) {
            AdEvent event = Ads.at(first + (long) offset * step);
            if (Ads.isView(event)) {
                counts.add(Ads.campaign(Ads.project(event)), 1);
            }
        }
    }

    /** Keeps a running total for each auction: a new pane is added to it, and the expired pane subtracted. */
    static void sliding(Trial trial) throws Exception {
        Rounds panes = new Rounds(trial, Bids.SLIDE_MILLIS * Bids.BIDS_PER_MILLI);
        int panesPerWindow = (int) (Bids.WINDOW_MILLIS / Bids.SLIDE_MILLIS);
        Shuffle shuffle = new Shuffle(trial.parallelism());
        Tasks.Task combine = receiver -> {
            LongSums totals = new LongSums();
            Checksum results = new Checksum();
            ArrayDeque<Rows[]> inWindow = new ArrayDeque<>();
            for (long pane = 0; pane < panes.count() + panesPerWindow - 1; pane++) {
                if (pane < panes.count()) {
                    inWindow.addLast(shuffle.receive(receiver));
                    for (Rows batch : inWindow.getLast()) {
                        addAll(batch, 1, totals);
                    }
                }
                if (pane >= panesPerWindow) {
                    for (Rows batch : inWindow.getFirst()) {
                        addAll(batch, -1, totals);
                    }
                    shuffle.endRound(receiver, inWindow.removeFirst());
                }
                emit(totals, (pane + 1) * Bids.SLIDE_MILLIS - Bids.WINDOW_MILLIS, results);
            }
            Meter.finish(results);
        };
        Tasks.run(trial, countLocally(panes, shuffle, HandWindowJobs::countBids), combine);
    }

    private static void countBids(long first, int step, int length, LongSums counts) {
        for (int offset = 0; offset < length; offset++) {
            counts.add(Bids.at(first + (long) offset * step).auction(), 1);
        }
    }

    /** Returns the task that counts each round's keys and sends only the counts. */
    private static Tasks.Task countLocally(Rounds rounds, Shuffle shuffle, Counter counter) {
        return sender -> {
            LongSums counts = new LongSums();
            for (long round = 0; round < rounds.count(); round++) {
                int length = rounds.length(round, sender);
                for (int done = 0; done < length; done += RECORDS_PER_CALL) {
                    long first = rounds.first(round, sender) + (long) done * rounds.step();
                    counter.count(first, rounds.step(), Math.min(RECORDS_PER_CALL, length - done), counts);
                }
                Rows[] batches = shuffle.beginRound(sender);
                partition(counts, shuffle, batches);
                shuffle.send(sender, batches);
                counts.clear();
            }
        };
    }

    private static void partition(LongSums counts, Shuffle shuffle, Rows[] batches) {
        for (int slot = 0; slot < counts.slots(); slot++) {
            if (counts.sumAt(slot) != 0) {
                batches[shuffle.receiverOf(counts.keyAt(slot))].add(counts.keyAt(slot), counts.sumAt(slot));
            }
        }
    }

    private static void addAll(Rows batch, int sign, LongSums totals) {
        for (int row = 0; row < batch.size; row++) {
            totals.add(batch.keys[row], sign * batch.values[row]);
        }
    }

    private static void emit(LongSums totals, long windowStart, Checksum results) {
        for (int slot = 0; slot < totals.slots(); slot++) {
            if (totals.sumAt(slot) != 0) {
                results.add(totals.keyAt(slot), windowStart, totals.sumAt(slot));
            }
        }
    }

    static void gapWindows(Trial trial) throws Exception {
        Rounds rounds = new Rounds(trial, CLICKS_PER_ROUND);
        Shuffle shuffle = new Shuffle(trial.parallelism());
        Tasks.Task generate = sender -> {
            for (long round = 0; round < rounds.count(); round++) {
                Rows[] batches = shuffle.beginRound(sender);
                partitionClicks(rounds, round, sender, shuffle, batches);
                shuffle.send(sender, batches);
            }
        };
        Tasks.Task count = receiver -> {
            Checksum results = new Checksum();
            Sessions sessions = new Sessions(Clicks.GAP_MILLIS, results);
            long nextSweep = Clicks.GAP_MILLIS;
            for (long round = 0; round < rounds.count(); round++) {
                Rows[] batches = shuffle.receive(receiver);
                long newest = addInTimeOrder(batches, sessions);
                shuffle.endRound(receiver, batches);
                if (newest >= nextSweep) {
                    sessions.closeBefore(newest);
                    nextSweep = newest + Clicks.GAP_MILLIS;
                }
            }
            sessions.closeBefore(Long.MAX_VALUE);
            Meter.finish(results);
        };
        Tasks.run(trial, generate, count);
    }

    private static void partitionClicks(Rounds rounds, long round, int sender, Shuffle shuffle, Rows[] batches) {
        long index = rounds.first(round, sender);
        for (int left = rounds.length(round, sender); left > 0; left--, index += rounds.step()) {
            Click click = Clicks.at(index);
            batches[shuffle.receiverOf(click.user())].add(click.user(), click.time());
        }
    }

    /** Merges the senders' batches, each in time order, and returns the newest time. */
    private static long addInTimeOrder(Rows[] batches, Sessions sessions) {
        int[] positions = new int[batches.length];
        long time = Long.MIN_VALUE;
        while (true) {
            long next = Long.MAX_VALUE;
            for (int sender = 0; sender < batches.length; sender++) {
                Rows batch = batches[sender];
                int row = positions[sender];
                for (; row < batch.size && batch.values[row] == time; row++) {
                    sessions.add(batch.keys[row], time);
                }
                positions[sender] = row;
                next = row < batch.size ? Math.min(next, batch.values[row]) : next;
            }
            if (next == Long.MAX_VALUE) {
                return time;
            }
            time = next;
        }
    }
}
