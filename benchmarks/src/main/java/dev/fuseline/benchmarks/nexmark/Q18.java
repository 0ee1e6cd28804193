package dev.fuseline.benchmarks.nexmark;

import dev.fuseline.KeyBy;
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
import org.apache.flink.api.common.typeinfo.Types;

/** Find last bid: each bidder's latest bid on each auction, at the end of the input. */
@Pipeline
class Q18 extends BidQuery {
    Q18(long records) {
        super(records);
    }

    @Transform(from = "bids")
    @KeyBy({"bidder", "auction"})
    @Window(untilEnd = true)
    Bid latest(@Top(by = "time", n = 1) List<Bid> top) {
        return top.get(0);
    }

    @Sink
    void fold(Bid bid) {
        foldBid(results, bid);
    }

    /** The key is packed into one long, because {@code Tuple2.hashCode} collides badly on neighbouring ids. */
    static void onFlink(Trial trial) throws Exception {
        FlinkJob job = new FlinkJob(trial);
        var bids = FlinkEvents.rows(FlinkEvents.bids(job))
                .keyBy(bid -> ((bid.f1 << 32) | bid.f0) * 0x9E3779B97F4A7C15L, Types.LONG);
        job.run(
                FlinkAggregate.top(FlinkEvents.BID_ROW, 1, FlinkEvents.largest(5))
                        .untilEnd(bids),
                (sum, latest) -> FlinkEvents.foldRows(sum, latest.f1));
    }
}
