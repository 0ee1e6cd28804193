package dev.fuseline.runtime.spi;

/** Takes a task's record counts. */
public interface RecordCounts {
    /** Gives what an operator has read, and emitted on all its outputs, in this attempt. */
    void report(String operator, long in, long out);
}
