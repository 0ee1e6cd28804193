package dev.fuseline.benchmarks.nexmark;

import dev.fuseline.EventTime;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.KeyContext;
import dev.fuseline.Mean;
import dev.fuseline.OnTimer;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.State;
import dev.fuseline.Subtask;
import dev.fuseline.Timestamp;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.benchmarks.engines.Cursor;
import dev.fuseline.benchmarks.engines.FlinkAggregate;
import dev.fuseline.benchmarks.engines.FlinkCounts;
import dev.fuseline.benchmarks.engines.FlinkJob;
import dev.fuseline.benchmarks.engines.FlinkState;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.benchmarks.nexmark.Events.Auction;
import dev.fuseline.benchmarks.nexmark.Events.Bid;
import java.io.IOException;
import java.util.function.Consumer;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.api.java.tuple.Tuple3;
import org.apache.flink.util.Collector;

/** Average price for a category: the mean of the winning bids, which a timer picks when each auction expires. */
@Pipeline
class Q4 extends BidQuery {
    record Sale(long category, long price) {}

    record Average(long category, double price) {}

    private final long auctions;

    Q4(long records) {
        super(records - auctionsAmong(records));
        auctions = auctionsAmong(records);
    }

    private static long auctionsAmong(long records) {
        return records * Events.AUCTIONS / (Events.AUCTIONS + Events.BIDS);
    }

    @Source
    @EventTime(value = "time", maxDelay = "0s", late = EventTime.Late.FAIL)
    boolean auctions(Consumer<Auction> out, @State Cursor cursor, Subtask subtask) {
        return cursor.poll(auctions, Events::auction, subtask, out);
    }

    @Transform(from = "auctions")
    @KeyBy("id")
    void sales(Auction auction, @State Bidding bidding, KeyContext key, Consumer<Sale> out) {
        bidding.open(auction.category(), auction.expires());
        key.setEventTimer(auction.expires());
    }

    @Transform(from = "bids")
    @KeyBy("auction")
    void sales(Bid bid, @State Bidding bidding, KeyContext key, Consumer<Sale> out) {
        if (bidding.bid(bid.time(), bid.price())) {
            key.setEventTimer(bid.time());
        }
    }

    @OnTimer("sales")
    void close(@Timestamp long time, @State Bidding bidding, KeyContext key, Consumer<Sale> out) {
        if (bidding.isOverAt(time)) {
            if (bidding.best > 0) {
                out.accept(new Sale(bidding.category, bidding.best));
            }
            key.clearState();
        }
    }

    @Transform(from = "sales")
    @KeyBy("category")
    @Window(untilEnd = true)
    Average averages(@Key long category, @Mean("price") double price) {
        return new Average(category, price);
    }

    @Sink
    void fold(Average average) {
        results.add(average.category(), Math.round(average.price()));
    }

    /** Both inputs travel as one stream: (auction, expiry, minus the category) or (auction, time, price). */
    @SuppressWarnings("unchecked") // union takes generic varargs.
    static void onFlink(Trial trial) throws Exception {
        FlinkJob job = new FlinkJob(trial);
        long auctions = auctionsAmong(trial.records());
        var openings = FlinkEvents.auctions(job, auctions)
                .map(auction -> Tuple3.of(auction.id(), auction.expires(), -auction.category()), FlinkCounts.TRIPLE);
        var sales = FlinkEvents.bids(job, trial.records() - auctions)
                .map(bid -> Tuple3.of(bid.auction(), bid.time(), bid.price()), FlinkCounts.TRIPLE)
                .union(openings)
                .keyBy(input -> input.f0, Types.LONG)
                .process(new Closing())
                .keyBy(sale -> sale.f0, Types.LONG);
        FlinkAggregate<Tuple2<Long, Long>, long[]> sumAndCount =
                new FlinkAggregate<>(TypeInformation.of(long[].class), () -> new long[2], (total, sale) -> {
                    total[0] += sale.f1;
                    total[1]++;
                });
        job.run(sumAndCount.untilEnd(sales), (sum, row) -> sum.add(row.f0, Math.round((double) row.f1[0] / row.f1[1])));
    }

    private static final class Closing extends FlinkState<Long, Tuple3<Long, Long, Long>, Bidding, Tuple2<Long, Long>> {
        private static final long serialVersionUID = 1;

        Closing() {
            super(TypeInformation.of(Bidding.class), Bidding::new);
        }

        @Override
        public void processElement(Tuple3<Long, Long, Long> input, Context context, Collector<Tuple2<Long, Long>> out)
                throws IOException {
            boolean isAuction = input.f2 < 0;
            if (isAuction) {
                state().open(-input.f2, input.f1);
            }
            if (isAuction || state().bid(input.f1, input.f2)) {
                context.timerService().registerEventTimeTimer(input.f1);
            }
        }

        @Override
        public void onTimer(long time, OnTimerContext context, Collector<Tuple2<Long, Long>> out) throws IOException {
            Bidding bidding = state();
            if (bidding.isOverAt(time)) {
                if (bidding.best > 0) {
                    out.collect(Tuple2.of(bidding.category, bidding.best));
                }
                clearState();
            }
        }
    }
}
