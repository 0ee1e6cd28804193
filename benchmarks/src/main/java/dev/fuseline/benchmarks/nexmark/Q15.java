package dev.fuseline.benchmarks.nexmark;

import dev.fuseline.Count;
import dev.fuseline.CountDistinct;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.TimeWindow;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.benchmarks.engines.FlinkAggregate;
import dev.fuseline.benchmarks.engines.FlinkJob;
import dev.fuseline.benchmarks.harness.Checksum;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.benchmarks.nexmark.Events.Bid;
import java.util.HashMap;
import java.util.Map;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple3;
import org.apache.flink.streaming.api.datastream.DataStream;

/** Bidding statistics: each day's bids, distinct bidders and distinct auctions, in three price ranks and in all. */
@Pipeline
class Q15 extends BidQuery {
    private static final int ALL_RANKS = 3;
    private static final long DAY_MILLIS = 86_400_000;

    record Ranked(int rank, long bidder, long auction) {}

    record Statistics(long day, int rank, long bids, long bidders, long auctions) {
        void addTo(Checksum checksum) {
            checksum.add(day + rank + (bids << 2), bidders, auctions);
        }
    }

    Q15(long records) {
        super(records);
    }

    private static int rank(Bid bid) {
        return bid.price() < 10_000 ? 0 : bid.price() < 1_000_000 ? 1 : 2;
    }

    @Transform(from = "bids")
    Ranked ranked(Bid bid) {
        return new Ranked(rank(bid), bid.bidder(), bid.auction());
    }

    @Transform
    @KeyBy("rank")
    @Window(size = "1d")
    Statistics byRank(
            @Key int rank,
            TimeWindow day,
            @Count long bids,
            @CountDistinct("bidder") long bidders,
            @CountDistinct("auction") long auctions) {
        return new Statistics(day.start(), rank, bids, bidders, auctions);
    }

    @Transform(from = "bids")
    @Window(size = "1d")
    Statistics inAll(
            TimeWindow day,
            @Count long bids,
            @CountDistinct("bidder") long bidders,
            @CountDistinct("auction") long auctions) {
        return new Statistics(day.start(), ALL_RANKS, bids, bidders, auctions);
    }

    @Sink(from = {"byRank", "inAll"})
    void fold(Statistics statistics) {
        statistics.addTo(results);
    }

    static void onFlink(Trial trial) throws Exception {
        FlinkJob job = new FlinkJob(trial);
        DataStream<Tuple3<Integer, Long, Long>> ranked = FlinkEvents.bids(job)
                .map(
                        bid -> Tuple3.of(rank(bid), bid.bidder(), bid.auction()),
                        Types.TUPLE(Types.INT, Types.LONG, Types.LONG));
        FlinkAggregate<Tuple3<Integer, Long, Long>, Day> days =
                new FlinkAggregate<>(TypeInformation.of(Day.class), Day::new, Day::add);
        job.run(days.tumblingAll(ranked, DAY_MILLIS), (sum, day) -> day.f2.addTo(sum, day.f1));
    }

    /** Flink's accumulator. As in Flink SQL, one map serves a column's four distinct counts, with a bit for each. */
    public static final class Day {
        public long[] bids = new long[ALL_RANKS + 1];
        public Map<Long, Integer> bidders = new HashMap<>();
        public Map<Long, Integer> auctions = new HashMap<>();

        void add(Tuple3<Integer, Long, Long> bid) {
            bids[bid.f0]++;
            bids[ALL_RANKS]++;
            int ranks = (1 << bid.f0) | (1 << ALL_RANKS);
            bidders.merge(bid.f1, ranks, (known, more) -> known | more);
            auctions.merge(bid.f2, ranks, (known, more) -> known | more);
        }

        void addTo(Checksum checksum, long start) {
            for (int rank = 0; rank <= ALL_RANKS; rank++) {
                if (bids[rank] > 0) {
                    new Statistics(start, rank, bids[rank], distinct(bidders, rank), distinct(auctions, rank))
                            .addTo(checksum);
                }
            }
        }

        private static long distinct(Map<Long, Integer> seen, int rank) {
            return seen.values().stream()
                    .filter(ranks -> (ranks & (1 << rank)) != 0)
                    .count();
        }
    }
}
