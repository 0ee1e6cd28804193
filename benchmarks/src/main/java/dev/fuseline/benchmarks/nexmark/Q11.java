package dev.fuseline.benchmarks.nexmark;

import dev.fuseline.Count;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.TimeWindow;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.benchmarks.core.WindowCount;
import dev.fuseline.benchmarks.engines.FlinkCounts;
import dev.fuseline.benchmarks.engines.FlinkJob;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.benchmarks.nexmark.Events.Bid;
import org.apache.flink.api.common.typeinfo.Types;

/** User sessions: the number of bids in each bidder's sessions, which end after 10 quiet seconds. */
@Pipeline
class Q11 extends BidQuery {
    Q11(long records) {
        super(records);
    }

    @Transform(from = "bids")
    @KeyBy("bidder")
    @Window(gap = "10s")
    WindowCount sessions(@Key long bidder, TimeWindow window, @Count long bids) {
        return new WindowCount(bidder, window.start(), bids);
    }

    @Sink
    void fold(WindowCount session) {
        session.addTo(results);
    }

    static void onFlink(Trial trial) throws Exception {
        FlinkJob job = new FlinkJob(trial);
        job.run(FlinkCounts.sessions(FlinkEvents.bids(job).map(Bid::bidder, Types.LONG), 10_000), FlinkCounts::fold);
    }
}
