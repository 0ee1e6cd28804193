package dev.fuseline.benchmarks.nexmark;

import dev.fuseline.Join;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Transform;
import dev.fuseline.benchmarks.engines.FlinkJob;
import dev.fuseline.benchmarks.engines.FlinkState;
import dev.fuseline.benchmarks.harness.Checksum;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.benchmarks.nexmark.Events.Auction;
import dev.fuseline.benchmarks.nexmark.Events.Person;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple5;
import org.apache.flink.util.Collector;
import org.jspecify.annotations.Nullable;

/** Local item suggestion: who sells in category 10 from Oregon, Idaho or California. A join over all history. */
@Pipeline
class Q3 extends SellerQuery {
    private static final Set<String> STATES = Set.of("OR", "ID", "CA");
    private static final int CATEGORY = 10;

    public record Suggestion(String name, String city, String state, long auction) {
        void addTo(Checksum checksum) {
            checksum.add(auction, name.length(), city.length() + state.charAt(0));
        }
    }

    Q3(long records) {
        super(records);
    }

    private static boolean isLocal(Person person) {
        return STATES.contains(person.state());
    }

    @Transform(from = "people")
    boolean locals(Person person) {
        return isLocal(person);
    }

    @Transform(from = "auctions")
    boolean offers(Auction auction) {
        return auction.category() == CATEGORY;
    }

    @Transform
    Suggestion suggestions(
            @Join(from = "locals", key = "id") Person seller, @Join(from = "offers", key = "seller") Auction auction) {
        return new Suggestion(seller.name(), seller.city(), seller.state(), auction.id());
    }

    @Sink
    void fold(Suggestion suggestion) {
        suggestion.addTo(results);
    }

    /** Both sides travel as one stream of (person, auction or -1, name, city, state). */
    @SuppressWarnings("unchecked") // union takes generic varargs.
    static void onFlink(Trial trial) throws Exception {
        FlinkJob job = new FlinkJob(trial);
        TypeInformation<Tuple5<Long, Long, String, String, String>> type =
                Types.TUPLE(Types.LONG, Types.LONG, Types.STRING, Types.STRING, Types.STRING);
        var locals = FlinkEvents.people(job, peopleAmong(trial.records()))
                .filter(Q3::isLocal)
                .map(person -> Tuple5.of(person.id(), -1L, person.name(), person.city(), person.state()), type);
        var offers = FlinkEvents.auctions(job, auctionsAmong(trial.records()))
                .filter(auction -> auction.category() == CATEGORY)
                .map(auction -> Tuple5.of(auction.seller(), auction.id(), "", "", ""), type);
        job.run(
                locals.union(offers).keyBy(side -> side.f0, Types.LONG).process(new Joining()),
                (sum, suggestion) -> suggestion.addTo(sum));
    }

    /** Flink's state for one person: the person once known, and the auctions that came first. */
    public static final class Seller {
        public @Nullable Tuple5<Long, Long, String, String, String> person;
        public List<Long> waiting = new ArrayList<>();
    }

    private static final class Joining
            extends FlinkState<Long, Tuple5<Long, Long, String, String, String>, Seller, Suggestion> {
        private static final long serialVersionUID = 1;

        Joining() {
            super(TypeInformation.of(Seller.class), Seller::new);
        }

        @Override
        public void processElement(
                Tuple5<Long, Long, String, String, String> side, Context context, Collector<Suggestion> out)
                throws IOException {
            Seller seller = state();
            if (side.f1 < 0) {
                seller.person = side;
            } else {
                seller.waiting.add(side.f1);
            }
            var person = seller.person;
            if (person != null) {
                for (long auction : seller.waiting) {
                    out.collect(new Suggestion(person.f2, person.f3, person.f4, auction));
                }
                seller.waiting.clear();
            }
        }
    }
}
