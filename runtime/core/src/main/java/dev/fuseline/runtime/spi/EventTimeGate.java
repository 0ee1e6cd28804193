package dev.fuseline.runtime.spi;

import dev.fuseline.io.Rejected;
import java.nio.charset.StandardCharsets;
import java.time.Instant;

/**
 * Judges lateness for one {@code @EventTime} operator, against the sequence being read. Before it feeds a sequence's
 * records to the task the source driver calls {@link #enter}; afterwards it keeps {@link #newest} with the sequence.
 */
public final class EventTimeGate {
    /** Stands for a duration that the annotation leaves out. */
    public static final long UNSET = -1;

    private final String operator;
    private final long maxDelay;
    private final long maxAhead;
    private final long idleAfter;
    private final TaskContext context;

    private long newest = Long.MIN_VALUE;
    private long oldestAdmitted = Long.MIN_VALUE;
    private long newestAllowed = Long.MIN_VALUE;
    private long watermark = Long.MIN_VALUE;
    private long late;
    private long rejected;

    EventTimeGate(String operator, long maxDelay, long maxAhead, long idleAfter, TaskContext context) {
        this.operator = operator;
        this.maxDelay = maxDelay;
        this.maxAhead = maxAhead;
        this.idleAfter = idleAfter;
        this.context = context;
    }

    public String operator() {
        return operator;
    }

    /** In milliseconds, or {@link #UNSET}: then nothing is late and the watermark waits for the end of the input. */
    public long maxDelay() {
        return maxDelay;
    }

    /** In milliseconds, or {@link #UNSET}. */
    public long idleAfter() {
        return idleAfter;
    }

    /** Turns to a sequence with this newest time so far, {@code Long.MIN_VALUE} if it has had no record. */
    public void enter(long newestOfSequence) {
        newest = newestOfSequence;
        long passed = watermarkOf(newest);
        oldestAdmitted = passed == Long.MIN_VALUE ? passed : passed + 1;
    }

    /** The newest time of the current sequence. */
    public long newest() {
        return newest;
    }

    /** The watermark of a sequence with this newest time: the last time that is late in it. */
    public long watermarkOf(long newestOfSequence) {
        boolean unknown = maxDelay == UNSET || newestOfSequence <= Long.MIN_VALUE + maxDelay + 1;
        return unknown ? Long.MIN_VALUE : newestOfSequence - maxDelay - 1;
    }

    /** Sets the watermark over all sequences, which the next {@link FusedTask#advanceWatermark} passes on. */
    public void setWatermark(long time) {
        watermark = Math.max(watermark, time);
    }

    public long watermark() {
        return watermark;
    }

    /** How many records were late in this attempt, whether diverted or dropped. */
    public long lateCount() {
        return late;
    }

    /** How many records it has kept from the main output in this attempt. */
    public long withheld() {
        return late + rejected;
    }

    /** Whether a record is on time. A late one is counted. */
    public boolean admit(long time) {
        if (time > newest) {
            newest = time;
            if (maxDelay != UNSET) {
                oldestAdmitted = time - maxDelay;
            }
        } else if (time < oldestAdmitted) {
            late++;
            return false;
        }
        return true;
    }

    /** Whether a record is dated further past the clock than {@code maxAhead} allows. */
    public boolean isTooFarAhead(long time) {
        if (time > newestAllowed) {
            newestAllowed = context.now() + maxAhead;
        }
        return time > newestAllowed;
    }

    /** What the rejected output gets for a record without a usable time. Its line is not known any more, and is 0. */
    public Rejected rejection(Object record, String reason) {
        rejected++;
        return Rejected.of(operator, 0, record.toString().getBytes(StandardCharsets.UTF_8), reason);
    }

    /** Says why a record with this time was not admitted. */
    public String whyLate(long time) {
        return "a record dated " + Instant.ofEpochMilli(time) + " is late: it is " + (newest - time)
                + " ms behind the newest of its sequence, and maxDelay is " + maxDelay
                + " ms. Raise maxDelay, or read \"" + operator + ".late\".";
    }

    /** Says why a record with this time is too far ahead. */
    public String whyTooFarAhead(long time) {
        return "a record dated " + Instant.ofEpochMilli(time) + " is more than maxAhead (" + maxAhead
                + " ms) past the clock";
    }
}
