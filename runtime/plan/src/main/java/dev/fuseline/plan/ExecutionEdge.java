package dev.fuseline.plan;

/**
 * One channel: a bounded queue, in order, from one subtask to another.
 *
 * @param partition what the producer writes
 * @param consumer the subtask that reads the channel
 */
public record ExecutionEdge(IntermediateResultPartition partition, ExecutionVertex consumer) {}
