package dev.fuseline.runtime.exchange;

import java.util.concurrent.locks.LockSupport;

/** Lets one thread sleep until another has something for it, and adds up the time slept. */
public final class Signal {
    /*
     * The owner clears the signal, looks for work, and waits if it found none. Others publish their work and then
     * raise the signal. Both sides write one volatile and then read the other's, so either the owner finds the work or
     * the raiser finds the signal clear and unparks it. The owner parks at once: spinning first was measured to be
     * slower whenever there are more threads than cores. Spinning through a source's short pauses lowers the median
     * latency but not its tail, and keeps every core busy on a light stream.
     */

    /** A wait without a deadline. */
    public static final long FOREVER = Long.MAX_VALUE;

    private final Thread owner;
    private volatile boolean raised;
    private volatile boolean cancelled;

    // Written by the owner. Awake, it holds twice the total. Asleep, it holds twice (total - start) plus one, so that
    // one read gives another thread a total that includes the current wait.
    private volatile long waited;

    public Signal(Thread owner) {
        this.owner = owner;
    }

    /** Wakes the owner, or keeps it from its next wait. Any thread may call this. */
    public void raise() {
        if (!raised) {
            raised = true;
            LockSupport.unpark(owner);
        }
    }

    /** Makes the current wait and every later one throw {@link Cancelled}. Any thread may call this. */
    public void cancel() {
        cancelled = true;
        LockSupport.unpark(owner);
    }

    /** Forgets earlier raises. The owner calls this before it looks for work. */
    public void clear() {
        if (raised) {
            raised = false;
        }
    }

    /** Sleeps until the signal is raised or the time is up. */
    public void await(long nanos) {
        long start = System.nanoTime();
        long before = waited >> 1;
        waited = (before - start) << 1 | 1;
        long slept = 0;
        while (!raised && !cancelled && slept < nanos) {
            // An interrupt that a user's method left behind would turn parking into spinning.
            Thread.interrupted();
            if (nanos == FOREVER) {
                LockSupport.park(this);
            } else {
                LockSupport.parkNanos(this, nanos - slept);
            }
            slept = System.nanoTime() - start;
        }
        waited = (before + slept) << 1;
        if (cancelled) {
            throw new Cancelled();
        }
    }

    /** The time that the owner has slept so far. Any thread may call this. */
    public long waitedNanos() {
        long value = waited;
        return (value & 1) == 0 ? value >> 1 : (value >> 1) + System.nanoTime();
    }
}
