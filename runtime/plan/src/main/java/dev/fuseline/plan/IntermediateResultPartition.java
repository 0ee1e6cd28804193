package dev.fuseline.plan;

/**
 * One subtask's part of an {@link IntermediateDataSet}.
 *
 * @param edge the edge whose data set it belongs to
 * @param producer the subtask that writes it
 */
public record IntermediateResultPartition(JobEdge edge, ExecutionVertex producer) {}
