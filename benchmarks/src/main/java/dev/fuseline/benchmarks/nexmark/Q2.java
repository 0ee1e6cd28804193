package dev.fuseline.benchmarks.nexmark;

import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Transform;
import dev.fuseline.benchmarks.engines.FlinkJob;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.benchmarks.nexmark.Events.Bid;

/** Selection: the auction and price of the bids on one auction in 123. */
@Pipeline
class Q2 extends BidQuery {
    public record Offer(long auction, long price) {}

    Q2(long records) {
        super(records);
    }

    private static boolean isWatched(Bid bid) {
        return bid.auction() % 123 == 0;
    }

    @Transform(from = "bids")
    boolean watched(Bid bid) {
        return isWatched(bid);
    }

    @Transform
    Offer offers(Bid bid) {
        return new Offer(bid.auction(), bid.price());
    }

    @Sink
    void fold(Offer offer) {
        results.add(offer.auction(), offer.price());
    }

    static void onFlink(Trial trial) throws Exception {
        FlinkJob job = new FlinkJob(trial);
        job.run(
                FlinkEvents.bids(job).filter(Q2::isWatched).map(bid -> new Offer(bid.auction(), bid.price())),
                (sum, offer) -> sum.add(offer.auction(), offer.price()));
    }
}
