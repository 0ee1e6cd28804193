package dev.fuseline.benchmarks.nexmark;

import dev.fuseline.benchmarks.harness.Generator;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Nexmark's online auction: of every 50 events one is a new person, three are new auctions and 46 are bids, at 10,000
 * events a second of event time. Text comes from tables made beforehand, so that making it does not hide the engines.
 */
public final class Events {
    private static final int EVENTS_PER_PERSON = 50;
    private static final int AUCTIONS_PER_PERSON = 3;
    private static final int ACTIVE_PEOPLE = 1000;
    private static final int OPEN_AUCTIONS = 100;
    private static final int HOT_FOR = 100;
    private static final int LONGEST_AUCTION_MILLIS = 333;
    private static final int FIRST_CATEGORY = 10;
    private static final int CATEGORIES = 5;
    private static final int TABLE_SIZE = 4096;

    private static final SplittableRandom seeded = new SplittableRandom(3);
    private static final String[] names = texts("", 8, 16);
    private static final String[] addresses = texts("member@", 10, 16);
    private static final String[] cards = texts("", 19, 19);
    private static final String[] cities =
            oneOf("Phoenix", "Los Angeles", "San Francisco", "Boise", "Portland", "Seattle");
    private static final String[] states = oneOf("AZ", "CA", "ID", "OR", "WA", "WY");
    private static final String[] descriptions = texts("", 20, 100);
    private static final String[] channels = oneOf("web", "mobile", "partner", "newsletter");
    private static final String[] urls = texts("https://auctions.example/item?query=", 15, 25);
    private static final String[] padding = texts("", 50, 90);
    private static final String[] longPadding = texts("", 300, 460);
    private static final long[] prices = seeded.doubles(TABLE_SIZE)
            .mapToLong(u -> Math.round(100 * Math.pow(1e6, u)))
            .toArray();

    public record Person(
            long id, String name, String email, String card, String city, String state, long time, String extra) {}

    public record Auction(
            long id,
            String item,
            String description,
            long initialBid,
            long reserve,
            long time,
            long expires,
            long seller,
            long category,
            String extra) {}

    public record Bid(long auction, long bidder, long price, String channel, String url, long time, String extra) {}

    /** Exactly one of the three is present. */
    public record Event(
            @Nullable Person person,
            @Nullable Auction auction,
            @Nullable Bid bid,
            long time) {}

    private Events() {}

    public static Event at(long index) {
        long person = index / EVENTS_PER_PERSON;
        long place = index - person * EVENTS_PER_PERSON;
        long random = Generator.random(index);
        // Times are multiples of 3, so no two lie exactly one session gap apart, where the engines' rules differ.
        long time = index / 30 * 3;
        return new Event(
                place == 0 ? person(person, random, time) : null,
                place > 0 && place <= AUCTIONS_PER_PERSON ? auction(person, place, random, time) : null,
                place > AUCTIONS_PER_PERSON ? bid(person, random, time) : null,
                time);
    }

    private static Person person(long id, long random, long time) {
        int text = entry(random);
        int home = entry(random >>> 12);
        return new Person(
                id, names[text], addresses[text], cards[text], cities[home], states[home], time, padding[home]);
    }

    private static Auction auction(long newestPerson, long place, long random, long time) {
        int text = entry(random >>> 32);
        long initialBid = prices[entry(random >>> 44)];
        return new Auction(
                newestPerson * AUCTIONS_PER_PERSON + place - 1,
                names[text],
                descriptions[text],
                initialBid,
                initialBid + prices[text],
                time,
                time + 1 + Generator.below(random << 10, LONGEST_AUCTION_MILLIS),
                hotOrRecent(newestPerson, (random >>> 61) != 0, random, ACTIVE_PEOPLE),
                FIRST_CATEGORY + Generator.below(random << 20, CATEGORIES),
                longPadding[text]);
    }

    /** Half the bids go to the hot auction, and three in four come from the hot bidder. */
    private static Bid bid(long newestPerson, long random, long time) {
        long newestAuction = (newestPerson + 1) * AUCTIONS_PER_PERSON - 1;
        int text = entry(random >>> 32);
        return new Bid(
                hotOrRecent(newestAuction, (random & 1) == 0, random, OPEN_AUCTIONS),
                hotOrRecent(newestPerson, (random & 6) != 0, random << 10, ACTIVE_PEOPLE),
                prices[entry(random >>> 44)] + (random >>> 56),
                channels[text],
                urls[text],
                time,
                padding[text]);
    }

    private static long hotOrRecent(long newest, boolean hot, long random, int recent) {
        return hot ? newest / HOT_FOR * HOT_FOR : Math.max(0, newest - Generator.below(random, recent));
    }

    private static int entry(long random) {
        return (int) random & (TABLE_SIZE - 1);
    }

    private static String[] texts(String prefix, int shortest, int longest) {
        String[] table = new String[TABLE_SIZE];
        Arrays.setAll(
                table,
                unused -> seeded.ints(seeded.nextInt(shortest, longest + 1), 'a', 'z' + 1)
                        .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                        .insert(0, prefix)
                        .toString());
        return table;
    }

    private static String[] oneOf(String... choices) {
        String[] table = new String[TABLE_SIZE];
        Arrays.setAll(table, unused -> choices[seeded.nextInt(choices.length)]);
        return table;
    }
}
