package dev.fuseline.benchmarks.nexmark;

import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Top;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.benchmarks.engines.FlinkAggregate;
import dev.fuseline.benchmarks.engines.FlinkJob;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.benchmarks.nexmark.Events.Bid;
import java.util.List;
import org.apache.flink.api.common.functions.FilterFunction;

/** Highest bid: the bid with the highest price of every 10 seconds. */
@Pipeline
class Q7 extends BidQuery {
    private static final long WINDOW_MILLIS = 10_000;

    Q7(long records) {
        super(records);
    }

    @Transform(from = "bids")
    @Window(size = WINDOW_MILLIS + "ms")
    Bid highest(@Top(by = "price", n = 1) List<Bid> top) {
        return top.get(0);
    }

    @Sink
    void fold(Bid bid) {
        foldBid(results, bid);
    }

    static void onFlink(Trial trial) throws Exception {
        FlinkJob job = new FlinkJob(trial);
        var contenders = FlinkEvents.rows(FlinkEvents.bids(job).filter(new HighestSoFar()));
        job.run(
                FlinkAggregate.top(FlinkEvents.BID_ROW, 1, FlinkEvents.largest(2))
                        .tumblingAll(contenders, WINDOW_MILLIS),
                (sum, window) -> FlinkEvents.foldRows(sum, window.f2));
    }

    /** Keeps nearly all bids out of Flink's shuffle, as a partial aggregation would. */
    private static final class HighestSoFar implements FilterFunction<Bid> {
        private static final long serialVersionUID = 1;

        private long window;
        private long highest;

        @Override
        public boolean filter(Bid bid) {
            long current = bid.time() / WINDOW_MILLIS;
            highest = current == window ? Math.max(highest, bid.price()) : bid.price();
            window = current;
            return bid.price() == highest;
        }
    }
}
