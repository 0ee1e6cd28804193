package dev.fuseline.benchmarks.nexmark;

import dev.fuseline.EventTime;
import dev.fuseline.Source;
import dev.fuseline.State;
import dev.fuseline.Subtask;
import dev.fuseline.benchmarks.engines.Cursor;
import dev.fuseline.benchmarks.engines.Measured;
import dev.fuseline.benchmarks.nexmark.Events.Auction;
import dev.fuseline.benchmarks.nexmark.Events.Person;
import java.util.function.Consumer;

/** A query that reads the people and the auctions. */
abstract class SellerQuery extends Measured {
    SellerQuery(long records) {
        super(records);
    }

    static long peopleAmong(long records) {
        return records * Events.PEOPLE / (Events.PEOPLE + Events.AUCTIONS);
    }

    static long auctionsAmong(long records) {
        return records - peopleAmong(records);
    }

    @Source
    @EventTime(value = "time", maxDelay = "0s", late = EventTime.Late.FAIL)
    boolean people(Consumer<Person> out, @State Cursor cursor, Subtask subtask) {
        return cursor.poll(peopleAmong(records), Events::person, subtask, out);
    }

    @Source
    @EventTime(value = "time", maxDelay = "0s", late = EventTime.Late.FAIL)
    boolean auctions(Consumer<Auction> out, @State Cursor cursor, Subtask subtask) {
        return cursor.poll(auctionsAmong(records), Events::auction, subtask, out);
    }
}
