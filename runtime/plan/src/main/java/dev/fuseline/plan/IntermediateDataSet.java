package dev.fuseline.plan;

/**
 * What a job vertex produces for one edge. At run time each of its subtasks writes one {@link
 * IntermediateResultPartition} of it.
 *
 * @param id the same as its edge's
 * @param producer the vertex that writes it
 * @param output the operator's output that it holds, such as "parse" or "parse.errors"
 */
public record IntermediateDataSet(int id, JobVertex producer, String output) {}
