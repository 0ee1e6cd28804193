package dev.fuseline.plan;

import java.util.List;

/**
 * A job vertex with its subtasks.
 *
 * @param jobVertex the operators that each subtask runs
 * @param subtasks in the order of their indexes
 */
public record ExecutionJobVertex(JobVertex jobVertex, List<ExecutionVertex> subtasks) {}
