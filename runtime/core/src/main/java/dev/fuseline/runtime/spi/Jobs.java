package dev.fuseline.runtime.spi;

import dev.fuseline.plan.LaunchParallelism;
import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.job.ConfiguredJob;
import dev.fuseline.runtime.job.Settings;

/** The way between a {@link Job} and what is behind it, for generated code, launchers and other engines. */
public final class Jobs {
    private Jobs() {}

    /** A job with default settings. */
    public static Job of(JobDefinition definition) {
        return new ConfiguredJob(definition);
    }

    /** A job with a launch parallelism that may come from a configuration file or the number of cores. */
    public static Job of(JobDefinition definition, LaunchParallelism parallelism) {
        return new ConfiguredJob(definition).launchParallelism(parallelism);
    }

    public static Settings settings(Job job) {
        return ConfiguredJob.from(job).settings();
    }

    public static JobDefinition definition(Job job) {
        return ConfiguredJob.from(job).definition();
    }

    /** The job's launch parallelism, and where it came from. */
    public static LaunchParallelism parallelism(Job job) {
        return ConfiguredJob.from(job).launchParallelism();
    }
}
