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
import java.util.function.Consumer;
import org.apache.flink.api.common.typeinfo.Types;

/** Auction top ten: the ten highest bids on each auction, at the end of the input. */
@Pipeline
class Q19 extends BidQuery {
    Q19(long records) {
        super(records);
    }

    @Transform(from = "bids")
    @KeyBy("auction")
    @Window(untilEnd = true)
    void highest(@Top(by = "price", n = 10) List<Bid> top, Consumer<Bid> out) {
        top.forEach(out);
    }

    @Sink
    void fold(Bid bid) {
        foldBid(results, bid);
    }

    static void onFlink(Trial trial) throws Exception {
        FlinkJob job = new FlinkJob(trial);
        var bids = FlinkEvents.rows(FlinkEvents.bids(job)).keyBy(bid -> bid.f0, Types.LONG);
        job.run(
                FlinkAggregate.top(FlinkEvents.BID_ROW, 10, FlinkEvents.largest(2))
                        .untilEnd(bids),
                (sum, top) -> FlinkEvents.foldRows(sum, top.f1));
    }
}
