package dev.fuseline.benchmarks.nexmark;

import dev.fuseline.benchmarks.engines.FlinkAggregate;
import dev.fuseline.benchmarks.engines.FlinkJob;
import dev.fuseline.benchmarks.harness.Checksum;
import dev.fuseline.benchmarks.nexmark.Events.Auction;
import dev.fuseline.benchmarks.nexmark.Events.Bid;
import dev.fuseline.benchmarks.nexmark.Events.Person;
import java.util.List;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple7;
import org.apache.flink.streaming.api.datastream.DataStream;

/** The events on Flink. A whole bid crosses a shuffle as a tuple, whose serializer is faster than a record's. */
final class FlinkEvents {
    static final TypeInformation<Tuple7<Long, Long, Long, String, String, Long, String>> BID_ROW =
            Types.TUPLE(Types.LONG, Types.LONG, Types.LONG, Types.STRING, Types.STRING, Types.LONG, Types.STRING);

    private FlinkEvents() {}

    static DataStream<Person> people(FlinkJob job, long count) {
        return job.read(count, Events::person, Person::time, TypeInformation.of(Person.class));
    }

    static DataStream<Auction> auctions(FlinkJob job, long count) {
        return job.read(count, Events::auction, Auction::time, TypeInformation.of(Auction.class));
    }

    static DataStream<Bid> bids(FlinkJob job, long count) {
        return job.read(count, Events::bid, Bid::time, TypeInformation.of(Bid.class));
    }

    static DataStream<Bid> bids(FlinkJob job) {
        return job.read(Events::bid, Bid::time, TypeInformation.of(Bid.class));
    }

    static DataStream<Tuple7<Long, Long, Long, String, String, Long, String>> rows(DataStream<Bid> bids) {
        return bids.map(
                bid -> Tuple7.of(
                        bid.auction(), bid.bidder(), bid.price(), bid.channel(), bid.url(), bid.time(), bid.extra()),
                BID_ROW);
    }

    /** Ranks by one numeric field, largest first, and ties as {@code @Top} does: by all fields, ascending. */
    static FlinkAggregate.Ranking<Tuple7<Long, Long, Long, String, String, Long, String>> largest(int field) {
        return (one, other) -> {
            int order = Long.compare(other.<Long>getField(field), one.<Long>getField(field));
            for (int next = 0; order == 0 && next < one.getArity(); next++) {
                order = one.<Comparable<Object>>getField(next).compareTo(other.getField(next));
            }
            return order;
        };
    }

    static void foldRows(Checksum checksum, List<Tuple7<Long, Long, Long, String, String, Long, String>> rows) {
        for (var row : rows) {
            BidQuery.foldBid(checksum, new Bid(row.f0, row.f1, row.f2, row.f3, row.f4, row.f5, row.f6));
        }
    }
}
