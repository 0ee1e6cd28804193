package dev.fuseline.benchmarks.core;

import dev.fuseline.benchmarks.harness.Generator;
import java.util.SplittableRandom;

/** The ad campaigns workload, shaped like the Yahoo streaming benchmark: 100,000 events a second of event time. */
public final class Ads {
    public static final long WINDOW_MILLIS = 10_000;
    public static final int EVENTS_PER_MILLI = 100;

    private static final int CAMPAIGNS = 10_000;
    private static final int ADS = 10 * CAMPAIGNS;
    private static final int VIEW = 0;
    private static final int[] campaignOfAd =
            new SplittableRandom(2).ints(ADS, 0, CAMPAIGNS).toArray();

    public record AdEvent(long user, long page, int ad, int type, long time) {}

    public record View(int ad, long time) {}

    private Ads() {}

    public static AdEvent at(long index) {
        long random = Generator.random(index);
        int ad = Generator.below(random, ADS);
        return new AdEvent(random >>> 20, random >>> 45, ad, (int) (index % 3), index / EVENTS_PER_MILLI);
    }

    /** Passes one event in three. */
    public static boolean isView(AdEvent event) {
        return event.type() == VIEW;
    }

    public static View project(AdEvent event) {
        return new View(event.ad(), event.time());
    }

    public static long campaign(View view) {
        return campaignOfAd[view.ad()];
    }
}
