package dev.fuseline.benchmarks.harness;

/** A workload as written for one engine. */
@FunctionalInterface
public interface Contender {
    /** Runs the job once, to its end, and hands what it produced to {@link Meter#finish}. Called repeatedly. */
    void run(Trial trial) throws Exception;
}
