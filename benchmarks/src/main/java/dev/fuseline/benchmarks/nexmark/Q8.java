package dev.fuseline.benchmarks.nexmark;

import dev.fuseline.Join;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.TimeWindow;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.benchmarks.engines.FlinkAggregate;
import dev.fuseline.benchmarks.engines.FlinkJob;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.benchmarks.nexmark.Events.Auction;
import dev.fuseline.benchmarks.nexmark.Events.Person;
import java.util.List;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.jspecify.annotations.Nullable;

/** Monitor new users: the people who opened an auction in the same 10 seconds in which they joined. */
@Pipeline
class Q8 extends SellerQuery {
    record NewSeller(long id, String name, long windowStart) {}

    Q8(long records) {
        super(records);
    }

    @Transform
    @Window(size = "10s")
    @Nullable
    NewSeller newSellers(
            @Join(from = "people", key = "id") List<Person> joined,
            @Join(from = "auctions", key = "seller") List<Auction> opened,
            TimeWindow window) {
        if (joined.isEmpty() || opened.isEmpty()) {
            return null;
        }
        return new NewSeller(joined.get(0).id(), joined.get(0).name(), window.start());
    }

    @Sink
    void fold(NewSeller seller) {
        results.add(seller.id(), seller.name().length(), seller.windowStart());
    }

    /** An incremental aggregate over (person, name or nothing) keeps less than Flink's co-group would. */
    @SuppressWarnings("unchecked") // union takes generic varargs.
    static void onFlink(Trial trial) throws Exception {
        FlinkJob job = new FlinkJob(trial);
        TypeInformation<Tuple2<Long, String>> type = Types.TUPLE(Types.LONG, Types.STRING);
        var people = FlinkEvents.people(job, peopleAmong(trial.records()))
                .map(person -> Tuple2.of(person.id(), person.name()), type);
        var sellers = FlinkEvents.auctions(job, auctionsAmong(trial.records()))
                .map(auction -> Tuple2.of(auction.seller(), ""), type);
        var sides = people.union(sellers).keyBy(side -> side.f0, Types.LONG);
        FlinkAggregate<Tuple2<Long, String>, Tuple2<String, Boolean>> nameAndSelling = new FlinkAggregate<>(
                Types.TUPLE(Types.STRING, Types.BOOLEAN), () -> Tuple2.of("", false), (seen, side) -> {
                    if (side.f1.isEmpty()) {
                        seen.f1 = true;
                    } else {
                        seen.f0 = side.f1;
                    }
                });
        job.run(
                nameAndSelling.tumbling(sides, 10_000).filter(row -> row.f2.f1 && !row.f2.f0.isEmpty()),
                (sum, row) -> sum.add(row.f0, row.f2.f0.length(), row.f1));
    }
}
