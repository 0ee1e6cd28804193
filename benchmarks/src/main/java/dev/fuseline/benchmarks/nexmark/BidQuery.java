package dev.fuseline.benchmarks.nexmark;

import dev.fuseline.Transform;
import dev.fuseline.benchmarks.harness.Checksum;
import dev.fuseline.benchmarks.nexmark.Events.Bid;
import dev.fuseline.benchmarks.nexmark.Events.Event;
import org.jspecify.annotations.Nullable;

/** A query that reads the bids. */
abstract class BidQuery extends Query {
    BidQuery(long records) {
        super(records);
    }

    @Transform(from = "events")
    @Nullable
    Bid bids(Event event) {
        return event.bid();
    }

    static void foldBid(Checksum checksum, Bid bid) {
        checksum.add(bid.auction(), bid.bidder(), bid.price());
        checksum.add(
                bid.time(),
                bid.channel().length(),
                bid.url().length() + bid.extra().length());
    }
}
