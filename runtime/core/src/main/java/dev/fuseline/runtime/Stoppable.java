package dev.fuseline.runtime;

/** The ways to end a running job, on either engine. */
public interface Stoppable {
    /** Takes a checkpoint and ends the job, with its windows open. */
    void stop();

    /** Ends the input, so that every window closes and the job finishes. */
    void drain();

    /** Ends the job at once, without a checkpoint. */
    void cancel();
}
