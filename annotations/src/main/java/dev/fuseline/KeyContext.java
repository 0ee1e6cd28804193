package dev.fuseline;

/**
 * The timers and state of the current key, for an operator under {@link KeyBy} and its {@link OnTimer} methods. It is
 * valid only during the call. Times are epoch milliseconds. A key has at most one timer of each kind per time, and
 * timers are checkpointed.
 */
public interface KeyContext {
    /** Sets a timer that fires after all records up to this event time, or at the end of the input. */
    void setEventTimer(long time);

    /** Cancels the event timer at this time, if there is one. */
    void cancelEventTimer(long time);

    /** Sets a timer that calls the {@code @OnTimer(clock = true)} method once the clock reaches this time. */
    void setClockTimer(long time);

    /** Cancels the clock timer at this time, if there is one. */
    void cancelClockTimer(long time);

    /** Returns the time on the job's clock, which a test can move. */
    long now();

    /** Resets the key's state objects in place and frees them unless they are written again. Timers stay set. */
    void clearState();
}
