package dev.fuseline.benchmarks.nexmark;

import dev.fuseline.Count;
import dev.fuseline.Key;
import dev.fuseline.KeyBy;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.TimeWindow;
import dev.fuseline.Top;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.benchmarks.core.WindowCount;
import dev.fuseline.benchmarks.engines.FlinkAggregate;
import dev.fuseline.benchmarks.engines.FlinkCounts;
import dev.fuseline.benchmarks.engines.FlinkJob;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.benchmarks.nexmark.Events.Bid;
import java.util.List;
import org.apache.flink.api.common.typeinfo.Types;

/** Hot items: the auction with the most bids in the last 10 seconds, every 2 seconds. */
@Pipeline
class Q5 extends BidQuery {
    Q5(long records) {
        super(records);
    }

    @Transform(from = "bids")
    @KeyBy("auction")
    @Window(size = "10s", slide = "2s")
    WindowCount counts(@Key long auction, TimeWindow window, @Count long bids) {
        return new WindowCount(auction, window.start(), bids);
    }

    @Transform
    @Window(size = "2s")
    WindowCount hottest(@Top(by = "count", n = 1) List<WindowCount> top) {
        return top.get(0);
    }

    @Sink
    void fold(WindowCount hottest) {
        hottest.addTo(results);
    }

    static void onFlink(Trial trial) throws Exception {
        FlinkJob job = new FlinkJob(trial);
        var counts = FlinkCounts.sliding(FlinkEvents.bids(job).map(Bid::auction, Types.LONG), 10_000, 2_000);
        var hottest = FlinkAggregate.top(
                FlinkCounts.TRIPLE,
                1,
                (one, other) -> one.f2.equals(other.f2) ? one.f0.compareTo(other.f0) : other.f2.compareTo(one.f2));
        job.run(hottest.tumblingAll(counts, 2_000), (sum, window) -> FlinkCounts.fold(sum, window.f2.get(0)));
    }
}
