package dev.fuseline.benchmarks.engines;

import static dev.fuseline.benchmarks.harness.Engine.FLINK;
import static dev.fuseline.benchmarks.harness.Engine.FUSELINE;

import dev.fuseline.benchmarks.harness.Contender;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.benchmarks.harness.Workload;
import dev.fuseline.runtime.Job;
import java.util.function.Function;
import java.util.function.LongFunction;

/** Runs a job on Fuseline with its default settings. */
public final class FuselineJob {
    private FuselineJob() {}

    /** Returns the contender that runs the job at the trial's parallelism. */
    public static Contender of(Function<Trial, Job> job) {
        return trial -> prepare(job.apply(trial), trial).run();
    }

    /** Returns the workload that runs a job, made for a number of records, and the same job on Flink. */
    public static Workload besideFlink(String name, long records, LongFunction<Job> job, Contender onFlink) {
        return Workload.of(name, records)
                .on(FUSELINE, of(trial -> job.apply(trial.records())))
                .on(FLINK, onFlink);
    }

    public static Job prepare(Job job, Trial trial) {
        return job.parallelism(trial.parallelism()).notices(notice -> {});
    }
}
