package dev.fuseline.runtime;

import dev.fuseline.runtime.metrics.Metric;
import java.time.Duration;
import java.util.List;

/**
 * How a job on Flink ended, unless it failed. A cancelled job has no figures.
 *
 * @param recordsRead what the sources read since the job last started or restarted
 * @param totals each operator's counters, late records and rejected rows, summed over its subtasks
 * @param alreadyFinished whether the checkpoint directory held a finished job, so that nothing ran
 */
public record FlinkResult(
        JobState state, Duration elapsed, long recordsRead, List<Metric> totals, boolean alreadyFinished) {}
