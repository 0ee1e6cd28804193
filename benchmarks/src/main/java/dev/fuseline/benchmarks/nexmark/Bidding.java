package dev.fuseline.benchmarks.nexmark;

import java.util.Arrays;

/** The state of one auction in {@link Q4}, on both engines. Bids may overtake their auction in the shuffle. */
public final class Bidding {
    public boolean open;
    public long category;
    public long expires;
    public long best;

    /** The time and the price of each bid that came while the auction was not open. */
    public long[] early = {};

    public int earlyLength;

    void open(long newCategory, long newExpires) {
        open = true;
        category = newCategory;
        expires = newExpires;
        for (int at = 0; at < earlyLength; at += 2) {
            bid(early[at], early[at + 1]);
        }
        earlyLength = 0;
    }

    /** Returns whether the bid needs a timer, which frees the state if its auction turns out to be over. */
    boolean bid(long time, long price) {
        if (open) {
            best = time <= expires ? Math.max(best, price) : best;
            return false;
        }
        if (earlyLength == early.length) {
            early = Arrays.copyOf(early, Math.max(16, 2 * earlyLength));
        }
        early[earlyLength++] = time;
        early[earlyLength++] = price;
        return earlyLength == 2;
    }

    boolean isOverAt(long time) {
        return !open || time >= expires;
    }
}
