package dev.fuseline.io;

import java.lang.System.Logger.Level;
import java.util.concurrent.TimeUnit;

/**
 * Paces a connector's attempts to reach a server that has gone away, and tells the user why the job stands still. The
 * warnings go to the {@link System.Logger} named {@code dev.fuseline.io}. One thread owns an instance.
 */
public final class Outage {
    private static final long FIRST_PAUSE_MILLIS = 50;
    private static final long LONGEST_PAUSE_MILLIS = 1000;
    private static final long FIRST_WARNING_SECONDS = 2;
    private static final long WARNING_INTERVAL_SECONDS = 60;

    private final String target;
    private boolean going;
    private boolean warned;
    private long nextWarning;
    private long pauseMillis;

    /** An outage, not yet begun, of what messages call {@code target}. Neither it nor a reason may hold a secret. */
    public Outage(String target) {
        this.target = target;
    }

    /** Notes that an attempt has failed. A warning follows once that has gone on for a while. */
    public void note(String reason) {
        long now = System.nanoTime();
        if (!going) {
            going = true;
            pauseMillis = FIRST_PAUSE_MILLIS;
            nextWarning = now + TimeUnit.SECONDS.toNanos(FIRST_WARNING_SECONDS);
        } else if (now - nextWarning >= 0) {
            warned = true;
            nextWarning = now + TimeUnit.SECONDS.toNanos(WARNING_INTERVAL_SECONDS);
            log(Level.WARNING, "Waiting for " + target + ": " + reason);
        }
    }

    /** As {@link #note}, and then sleeps, longer each time, until the next attempt is due. */
    public void pause(String reason) throws InterruptedException {
        note(reason);
        Thread.sleep(pauseMillis);
        pauseMillis = Math.min(LONGEST_PAUSE_MILLIS, pauseMillis * 2);
    }

    /** Notes that an attempt has succeeded. */
    public void end() {
        if (warned) {
            log(Level.INFO, "Reached " + target + " again.");
        }
        going = false;
        warned = false;
    }

    private static void log(Level level, String message) {
        System.getLogger("dev.fuseline.io").log(level, message);
    }
}
