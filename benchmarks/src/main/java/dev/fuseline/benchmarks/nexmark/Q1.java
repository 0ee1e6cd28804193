package dev.fuseline.benchmarks.nexmark;

import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Transform;
import dev.fuseline.benchmarks.engines.FlinkJob;
import dev.fuseline.benchmarks.harness.Checksum;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.benchmarks.nexmark.Events.Bid;

/** Currency conversion: every bid, with its price in euros. */
@Pipeline
class Q1 extends BidQuery {
    public record EuroBid(long auction, long bidder, long price, long time, String extra) {
        static EuroBid of(Bid bid) {
            return new EuroBid(bid.auction(), bid.bidder(), bid.price() * 908 / 1000, bid.time(), bid.extra());
        }

        void addTo(Checksum checksum) {
            checksum.add(auction + time, bidder, price + extra.length());
        }
    }

    Q1(long records) {
        super(records);
    }

    @Transform(from = "bids")
    EuroBid converted(Bid bid) {
        return EuroBid.of(bid);
    }

    @Sink
    void fold(EuroBid bid) {
        bid.addTo(results);
    }

    static void onFlink(Trial trial) throws Exception {
        FlinkJob job = new FlinkJob(trial);
        job.run(FlinkEvents.bids(job).map(EuroBid::of), (sum, bid) -> bid.addTo(sum));
    }
}
