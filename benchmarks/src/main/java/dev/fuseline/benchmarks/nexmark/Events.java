package dev.fuseline.benchmarks.nexmark;

import dev.fuseline.benchmarks.harness.Generator;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Nexmark's online auction, as three streams: of every 50 events one is a new person, three are new auctions and 46 are
 * bids, at 10,000 events a second of event time. Text comes from tables made beforehand, so that making it does not
 * hide the engines.
 */
public final class Events {
    static final int PEOPLE = 1;
    static final int AUCTIONS = 3;
    static final int BIDS = 46;

    private static final int ALL = PEOPLE + AUCTIONS + BIDS;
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

    private Events() {}

    static Person person(long id) {
        long position = id * ALL / PEOPLE;
        long random = Generator.random(~id);
        int text = entry(random);
        int home = entry(random >>> 12);
        return new Person(
                id,
                names[text],
                addresses[text],
                cards[text],
                cities[home],
                states[home],
                time(position),
                padding[home]);
    }

    /** Three auctions in four are the hot seller's. */
    static Auction auction(long id) {
        long position = id * ALL / AUCTIONS;
        long random = Generator.random(Long.MIN_VALUE + id);
        int text = entry(random >>> 32);
        long initialBid = prices[entry(random >>> 44)];
        return new Auction(
                id,
                names[text],
                descriptions[text],
                initialBid,
                initialBid + prices[text],
                time(position),
                time(position) + 1 + Generator.below(random << 10, LONGEST_AUCTION_MILLIS),
                hotOrRecent(position * PEOPLE / ALL, (random >>> 61) & (random >>> 62), random, ACTIVE_PEOPLE),
                FIRST_CATEGORY + Generator.below(random << 20, CATEGORIES),
                longPadding[text]);
    }

    /** Half the bids go to the hot auction, and three in four come from the hot bidder. No bid precedes its auction. */
    static Bid bid(long index) {
        long position = index * ALL / BIDS;
        long random = Generator.random(index);
        int text = entry(random >>> 32);
        return new Bid(
                hotOrRecent(position * AUCTIONS / ALL, random & 1, random, OPEN_AUCTIONS),
                hotOrRecent(position * PEOPLE / ALL, (random >>> 1) & (random >>> 2) & 1, random << 10, ACTIVE_PEOPLE),
                prices[entry(random >>> 44)] + (random >>> 56),
                channels[text],
                urls[text],
                time(position),
                padding[text]);
    }

    /** Times are multiples of 3, so no two lie exactly one session gap apart, where the engines' rules differ. */
    private static long time(long position) {
        return position / 30 * 3;
    }

    /** Gives the hot id if {@code isCold} is 0 and a recent one if it is 1, without a branch that cannot be predicted. */
    private static long hotOrRecent(long newest, long isCold, long random, int recent) {
        long hot = newest / HOT_FOR * HOT_FOR;
        return hot + isCold * (newest - Generator.below(random, (int) Math.min(recent, newest + 1)) - hot);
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
