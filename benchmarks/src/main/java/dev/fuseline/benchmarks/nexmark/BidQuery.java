package dev.fuseline.benchmarks.nexmark;

import dev.fuseline.EventTime;
import dev.fuseline.Source;
import dev.fuseline.State;
import dev.fuseline.Subtask;
import dev.fuseline.benchmarks.engines.Cursor;
import dev.fuseline.benchmarks.engines.Measured;
import dev.fuseline.benchmarks.harness.Checksum;
import dev.fuseline.benchmarks.nexmark.Events.Bid;
import java.util.function.Consumer;

/** A query that reads the bids. */
abstract class BidQuery extends Measured {
    BidQuery(long records) {
        super(records);
    }

    @Source
    @EventTime(value = "time", maxDelay = "0s", late = EventTime.Late.FAIL)
    boolean bids(Consumer<Bid> out, @State Cursor cursor, Subtask subtask) {
        return cursor.poll(records, Events::bid, subtask, out);
    }

    static void foldBid(Checksum checksum, Bid bid) {
        checksum.add(bid.auction(), bid.bidder(), bid.price());
        checksum.add(
                bid.time(),
                bid.channel().length(),
                bid.url().length() + bid.extra().length());
    }
}
